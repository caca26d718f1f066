package org.truefactor.internal.extract;

import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.statistics.FitIndices;

/** Minres and principal axes. Their test is that of the likelihood fit, since only that has the chi-square distribution. */
public final class LeastSquares extends FactorEstimator {
    /** The ways to the least sum of squared residuals. */
    public enum Algorithm {
        MINRES,
        PRINCIPAL_AXES,
        SPSS_PRINCIPAL_AXES
    }

    private final SampleCorrelations sample;
    private final Algorithm algorithm;
    private final FactorEstimator likelihood;
    private final double bound;
    private final long seed;

    public LeastSquares(
            SampleCorrelations sample, Algorithm algorithm, FactorEstimator likelihood, double bound, long seed) {
        this.sample = sample;
        this.algorithm = algorithm;
        this.likelihood = likelihood;
        this.bound = bound;
        this.seed = seed;
    }

    @Override
    protected Solution solve(int k) {
        UniquenessSearch search = new UniquenessSearch(sample, k, bound);
        return switch (algorithm) {
            case MINRES -> search.leastSquares(seed);
            case PRINCIPAL_AXES -> search.principalAxes();
            case SPSS_PRINCIPAL_AXES -> search.principalAxesAsSpss();
        };
    }

    @Override
    public FitIndices test(int k) {
        return likelihood.test(k);
    }

    @Override
    public FactorEstimator likelihood() {
        return likelihood;
    }

    @Override
    public Solution near(UniquenessSearch search, double[] uniquenesses) {
        return search.leastSquaresFrom(uniquenesses);
    }
}
