package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.model.AbstractModel;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Output;
import org.truefactor.model.Transform;
import org.truefactor.text.Fields;

/** Fitted probabilistic PCA. A row's scores are the posterior mean of z. */
public final class PpcaModel extends AbstractModel {
    private final LinearGaussian gaussian;
    private final double[] units;
    private final boolean hasMeans;

    PpcaModel(ModelInfo info, LinearGaussian gaussian, double[] units, boolean hasMeans) {
        super(info, gaussian.dimensions(), hasMeans ? GaussianOutputs.ALL : List.of());
        this.gaussian = gaussian;
        this.units = units;
        this.hasMeans = hasMeans;
    }

    static PpcaModel read(ModelInfo info, Fields fields) {
        int p = info.variables().size();
        return new PpcaModel(
                info,
                LinearGaussian.fromFields(fields, p, fields.integer("dimensions", 0, p - 1)),
                fields.positiveVector("units", p),
                fields.flag("located"));
    }

    @Override
    public Fields parameters() {
        return Fields.builder()
                .put("located", hasMeans)
                .put("dimensions", dimensions())
                .put("units", units)
                .putAll(LinearGaussian.toFields(gaussian))
                .build();
    }

    /** The density in the data's own units. Its {@code posterior()} gives any row's posterior mean and covariance. */
    public LatentGaussian gaussian() {
        return gaussian;
    }

    /** The variance of the noise, in the analysed units. */
    public double noiseVariance() {
        return Math.pow(gaussian.noiseSd()[0] / units[0], 2);
    }

    /** W in the analysed units: each eigenvector times the root of its eigenvalue less the noise variance. */
    public double[][] loadings() {
        return Matrices.scaleRows(gaussian.loadings(), Vectors.reciprocals(units));
    }

    /** The k leading eigenvalues of the covariance, with divisor n, in the analysed units. */
    public double[] eigenvalues() {
        double[][] columns = Matrices.transpose(loadings());
        double noise = noiseVariance();
        return Vectors.of(columns.length, f -> Vectors.dot(columns[f], columns[f]) + noise);
    }

    @Override
    public Optional<Loadings> loadingTable() {
        return Optional.of(GaussianOutputs.loadings(info().variables().names(), gaussian, units));
    }

    @Override
    protected Transform compute(Output output) {

        GaussianOutputs outputs = new GaussianOutputs(
                info().variables(),
                gaussian,
                GaussianOutputs.components(dimensions()),
                Matrices.identity(dimensions()));
        return output == Output.DISTANCES
                ? outputs.distances(noiseVariance(), info().rows())
                : outputs.transform(output);
    }

    @Override
    public Table sample(int rows, long seed) {
        return GaussianOutputs.sample(info().variables(), rows, seed, gaussian::draw);
    }
}
