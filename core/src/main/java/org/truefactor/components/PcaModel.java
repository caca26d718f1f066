package org.truefactor.components;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.AffineMap;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.text.Fields;

/**
 * Fitted principal components. A row's scores are U'(x - mean) in the analysed units, and have the eigenvalues as
 * variances. After a rotation, and under the spss preset, they have variance 1.
 */
public final class PcaModel extends AbstractModel {
    private final double[] mean;
    private final double[] units;
    private final double[] variances;
    private final double[] eigenvalues;
    private final double[][] eigenvectors;
    private final double residualFreedom;
    private final boolean hasMeans;
    private final ComponentRotation rotation;
    private final Supplier<PcaOutputs> outputs;

    PcaModel(
            ModelInfo info,
            double[] mean,
            double[] units,
            double[] variances,
            double[] eigenvalues,
            double[][] eigenvectors,
            double residualFreedom,
            boolean hasMeans,
            ComponentRotation rotation) {
        super(info, eigenvalues.length, hasMeans ? PcaOutputs.ALL : List.of());
        this.mean = mean;
        this.units = units;
        this.variances = variances;
        this.eigenvalues = eigenvalues;
        this.eigenvectors = eigenvectors;
        this.residualFreedom = residualFreedom;
        this.hasMeans = hasMeans;
        this.rotation = rotation;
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
        double[][] eigenvectors = fields.matrix("eigenvectors", p, eigenvalues.length);
        return new PcaModel(
                info,
                fields.vector("mean", p),
                fields.positiveVector("units", p),
                variances,
                eigenvalues,
                eigenvectors,
                freedom,
                fields.flag("located"),
                ComponentRotation.read(fields, () -> unrotated(eigenvectors, eigenvalues), eigenvalues));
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
                .putAll(rotation.toFields())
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

    /** The p by k loadings: each eigenvector times the root of its eigenvalue, or their pattern after a rotation. */
    public double[][] loadings() {
        return rotation.rotated().map(Rotated::pattern).orElseGet(() -> unrotated(eigenvectors, eigenvalues));
    }

    /** The p by k weights that give a complete row's scores from its analysed values. */
    public double[][] scoreWeights() {
        return rotation.mix(eigenvalues)
                .map(mix -> Products.times(eigenvectors, mix))
                .orElseGet(this::eigenvectors);
    }

    @Override
    public Optional<Loadings> loadingTable() {
        double[][] correlations =
                rotation.rotated().map(Rotated::correlations).orElseGet(() -> Matrices.identity(dimensions()));
        return Optional.of(new Loadings(
                info().variables().names(), rotation.names(), loadings(), correlations, variances.clone()));
    }

    @Override
    protected Transform compute(Output output) {
        Transform plain = outputs.get().transform(output);
        if (output != Output.SCORES) {
            return plain;
        }
        Optional<AffineMap> turn = rotation.mix(eigenvalues).map(mix -> new AffineMap(new double[mix.length], mix));
        return new Transform(Schema.numeric(rotation.names()).columns(), rows -> {
            double[][] projections = plain.function().apply(rows);
            return turn.map(map -> map.apply(projections)).orElse(projections);
        });
    }

    static double[][] unrotated(double[][] eigenvectors, double[] eigenvalues) {
        return Matrices.scaleColumns(eigenvectors, Vectors.map(eigenvalues, Math::sqrt));
    }
}
