package org.truefactor.components;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.text.Fields;

/** Fitted principal components. A row's scores are U'(x - mean) in the analysed units, and have the eigenvalues as variances. */
public final class PcaModel extends AbstractModel {
    private final double[] mean;
    private final double[] units;
    private final double[] variances;
    private final double[] eigenvalues;
    private final double[][] eigenvectors;
    private final double residualFreedom;
    private final boolean hasMeans;
    private final Supplier<PcaOutputs> outputs;

    PcaModel(
            ModelInfo info,
            double[] mean,
            double[] units,
            double[] variances,
            double[] eigenvalues,
            double[][] eigenvectors,
            double residualFreedom,
            boolean hasMeans) {
        super(info, eigenvalues.length, hasMeans ? PcaOutputs.ALL : List.of());
        this.mean = mean;
        this.units = units;
        this.variances = variances;
        this.eigenvalues = eigenvalues;
        this.eigenvectors = eigenvectors;
        this.residualFreedom = residualFreedom;
        this.hasMeans = hasMeans;
        outputs = new Lazy<>(() -> new PcaOutputs(this, mean, units, Vectors.sum(variances), residualFreedom));
    }

    static PcaModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        double[] eigenvalues = fields.vector("eigenvalues");
        double[] variances = fields.vector("variances", p);
        double freedom = fields.number("residualFreedom");
        Fields.require(
                eigenvalues.length >= 1
                        && eigenvalues.length <= p
                        && Arrays.stream(eigenvalues).allMatch(value -> value >= 0),
                "eigenvalues",
                "from 1 to " + p + " numbers of at least 0");
        Fields.require(
                Arrays.stream(variances).allMatch(value -> value >= 0)
                        && Vectors.sum(variances) > 0
                        && Double.isFinite(Vectors.sum(variances)),
                "variances",
                "at least 0, and not all 0");
        Fields.require(freedom >= 1 && freedom <= p, "residualFreedom", "from 1 to " + p);
        return new PcaModel(
                info,
                fields.vector("mean", p),
                fields.positiveVector("units", p),
                variances,
                eigenvalues,
                fields.matrix("eigenvectors", p, eigenvalues.length),
                freedom,
                fields.flag("located"));
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .put("located", hasMeans)
                .put("mean", mean)
                .put("units", units)
                .put("variances", variances)
                .put("eigenvalues", eigenvalues)
                .put("eigenvectors", eigenvectors)
                .put("residualFreedom", residualFreedom)
                .build();
    }

    @Override
    public boolean latent() {
        return false;
    }

    /** The k leading eigenvalues of the analysed matrix, with divisor n - 1. */
    public double[] eigenvalues() {
        return eigenvalues.clone();
    }

    /** The p by k unit eigenvectors. */
    public double[][] eigenvectors() {
        return Matrices.copy(eigenvectors);
    }

    /** The p by k loadings: each eigenvector times the root of its eigenvalue. */
    public double[][] loadings() {
        return Matrices.scaleColumns(eigenvectors, Vectors.map(eigenvalues, Math::sqrt));
    }

    @Override
    public Optional<Loadings> loadingTable() {
        return Optional.of(new Loadings(
                info().variables().names(),
                GaussianOutputs.names(dimensions()),
                loadings(),
                Matrices.identity(dimensions()),
                variances.clone()));
    }

    @Override
    protected Transform compute(Output output) {

        return outputs.get().transform(output);
    }
}
