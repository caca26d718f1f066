package org.truefactor.internal.extract;

import java.util.Locale;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.statistics.FitIndices;

/** Maximum likelihood from a matrix, as if it were that of complete normal rows. */
public final class MaximumLikelihood extends FactorEstimator {
    private final CorrelationEstimate correlations;
    private final double bound;
    private final long seed;

    public MaximumLikelihood(CorrelationEstimate correlations, double bound, long seed) {
        this.correlations = correlations;
        this.bound = bound;
        this.seed = seed;
    }

    @Override
    protected Solution solve(int k) {
        return new UniquenessSearch(correlations.sample(), k, bound).likelihood(seed);
    }

    @Override
    public FitIndices test(int k) {
        Dataset data = correlations.data();
        if (!correlations.kind().normalTheory()) {
            throw noTest("normal-theory tests are not valid for "
                    + correlations.kind().name().toLowerCase(Locale.ROOT) + " correlations");
        } else if (data.wide() || data.n() <= data.schema().size()) {
            throw tooFewRows();
        } else if (correlations.sample().indefinite()) {
            throw noTest("the correlation matrix is not positive definite");
        }
        return likelihoodRatio(converged(k), data.n());
    }

    /** With Bartlett's (1950) multiplier. */
    public static FitIndices likelihoodRatio(Solution fit, double n) {
        int p = fit.uniquenesses().length;
        double logDeterminant = fit.sample().root().orElseThrow().logDeterminant();
        double multiplier = n - 1 - (2 * p + 5) / 6.0;
        double own = multiplier - 2 * fit.factors() / 3.0;
        return new FitIndices(
                Math.max(0, own * (fit.objective() - logDeterminant - p)),
                FitIndices.degreesOfFreedom(p, fit.factors()),
                -multiplier * logDeterminant,
                FitIndices.degreesOfFreedom(p, 0),
                own / multiplier,
                n - 1,
                n);
    }
}
