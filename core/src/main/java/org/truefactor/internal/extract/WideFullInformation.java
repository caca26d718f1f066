package org.truefactor.internal.extract;

import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.Scaling;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.statistics.FitIndices;

/** Full-information maximum likelihood for wide data, by the EM over the factors, which needs no p by p matrix. */
public final class WideFullInformation extends FactorEstimator {
    private final CorrelationEstimate correlations;
    private final double bound;
    private final long seed;

    public WideFullInformation(CorrelationEstimate correlations, double bound, long seed) {
        this.correlations = correlations;
        this.bound = bound;
        this.seed = seed;
    }

    @Override
    public FitIndices test(int k) {
        throw tooFewRows();
    }

    @Override
    protected Solution solve(int k) {
        Dataset data = correlations.data();
        Scaling scaling = Scaling.of(data, true);
        GaussianEm.Fit fit = GaussianEm.factors(scaling.apply(data.rows()), k, bound, seed);
        LinearGaussian scaled = fit.gaussian().aligned(fit.gaussian().noiseSd());
        double[][] loadings = scaled.loadings();
        double[] noise = Vectors.times(scaled.noiseSd(), scaled.noiseSd());
        // The bound is a share of the observed variance, so a variable that is held there keeps that variance.
        double[] variances = Vectors.of(
                noise.length,
                j -> noise[j] <= bound * (1 + 1e-6) ? 1 : Vectors.dot(loadings[j], loadings[j]) + noise[j]);
        return new Solution(
                correlations.sample(),
                scaling.restore(scaled).mean(),
                Vectors.times(Vectors.map(variances, Math::sqrt), scaling.units()),
                Matrices.scaleRows(loadings, Vectors.map(variances, variance -> 1 / Math.sqrt(variance))),
                Vectors.of(noise.length, j -> noise[j] / variances[j]),
                Double.NaN,
                fit.logLikelihood() + scaling.logJacobian(data.rows().observedWeights()),
                fit.converged());
    }
}
