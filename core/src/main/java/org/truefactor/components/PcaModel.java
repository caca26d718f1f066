package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.text.Fields;

/** Fitted principal components. A row's scores are U'(x - mean) in the analysed units, and have the eigenvalues as variances. */
public final class PcaModel implements Model {
    private final ModelInfo info;
    private final double[] mean;
    private final double[] units;
    private final double[] variances;
    private final double[] eigenvalues;
    private final double[][] eigenvectors;
    private final boolean located;

    PcaModel(
            ModelInfo info,
            double[] mean,
            double[] units,
            double[] variances,
            double[] eigenvalues,
            double[][] eigenvectors,
            boolean located) {
        this.info = info;
        this.mean = mean;
        this.units = units;
        this.variances = variances;
        this.eigenvalues = eigenvalues;
        this.eigenvectors = eigenvectors;
        this.located = located;
    }

    static PcaModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        double[] eigenvalues = fields.vector("eigenvalues");
        return new PcaModel(
                info,
                fields.vector("mean", p),
                fields.positiveVector("units", p),
                fields.vector("variances", p),
                eigenvalues,
                fields.matrix("eigenvectors", p, eigenvalues.length),
                fields.flag("located"));
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .put("located", located)
                .put("mean", mean)
                .put("units", units)
                .put("variances", variances)
                .put("eigenvalues", eigenvalues)
                .put("eigenvectors", eigenvectors)
                .build();
    }

    @Override
    public ModelInfo info() {
        return info;
    }

    @Override
    public int dimensions() {
        return eigenvalues.length;
    }

    public double[] eigenvalues() {
        return eigenvalues.clone();
    }

    /** The p by k loadings: each eigenvector times the root of its eigenvalue. */
    public double[][] loadings() {
        return Matrices.scaleColumns(eigenvectors, Vectors.map(eigenvalues, Math::sqrt));
    }

    @Override
    public Optional<Loadings> loadingTable() {
        return Optional.of(new Loadings(
                info.variables().names(),
                Schema.of(columns(dimensions())).names(),
                loadings(),
                Matrices.identity(dimensions()),
                variances.clone()));
    }

    @Override
    public List<Output> outputs() {
        return located ? List.of(Output.SCORES) : List.of();
    }

    @Override
    public Transform transform(Output output) {
        if (!outputs().contains(output)) {
            throw lacks(output);
        }
        double[] scale = Vectors.map(units, unit -> 1 / unit);
        return new Transform(
                columns(dimensions()),
                rows -> Products.times(
                        Matrices.mapRows(rows, row -> Vectors.standardized(row, mean, scale)), eigenvectors));
    }

    static List<Column> columns(int count) {
        return Column.numbered("Component", count);
    }
}
