package org.truefactor.internal.extract;

import java.util.function.Function;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.GapMoments;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.data.SaturatedModel;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.optimize.Em;
import org.truefactor.statistics.FitIndices;

/**
 * Maximum likelihood from rows with gaps, by EM over the gaps alone. The M step is the whole complete-data fit to the
 * expected moments, so the speed depends on the share of gaps, not on the factors, and Heywood cases stay exact.
 */
public final class FullInformation extends FactorEstimator {
    private static final Em.Limits LIMITS = new Em.Limits(1e-6, Double.NEGATIVE_INFINITY, 1500);

    private final Dataset data;
    private final double bound;
    private final long seed;

    public FullInformation(Dataset data, double bound, long seed) {
        this.data = data;
        this.bound = bound;
        this.seed = seed;
    }

    @Override
    public FitIndices test(int k) {
        int p = data.schema().size();
        double n = data.n();
        if (n <= p) {
            throw tooFewRows();
        }
        double saturated = data.saturated()
                .proper()
                .orElseThrow(() -> noTest("with these gaps the unrestricted covariance has no proper estimate"))
                .logLikelihood();
        return new FitIndices(
                Math.max(0, 2 * (saturated - converged(k).logLikelihood())),
                FitIndices.degreesOfFreedom(p, k),
                2 * (saturated - data.saturated().gaps().independentLogLikelihood()),
                FitIndices.degreesOfFreedom(p, 0),
                1,
                n,
                n);
    }

    @Override
    protected Solution solve(int k) {
        SaturatedModel saturated = data.saturated();
        Solution fit = from(saturated.pairwise(), k);
        if (k == 0 || !saturated.gaps().pairwise().split(data.n())) {
            return fit;
        }
        // One form's factor can settle with the wrong sign for another's. The EM covariance goes by the anchors.
        Solution other = from(saturated.last(), k);
        return other.logLikelihood() > fit.logLikelihood() + 1e-3 || (other.converged() && !fit.converged())
                ? other
                : fit;
    }

    private Solution from(SampleCorrelations start, int k) {
        GapMoments gaps = data.saturated().gaps();
        Solution[] last = {new UniquenessSearch(start, k, bound).likelihood(seed)};
        Function<Covariance, double[][]> implied = moments -> {
            last[0] = refit(moments, last[0]);
            return Matrices.scaleBoth(last[0].standardized().covariance(), last[0].units());
        };
        GapMoments.Peak peak =
                gaps.maximise("Full-information likelihood", start.matrix().orElseThrow(), implied, LIMITS);
        Solution fit = refit(peak.moments(), last[0]);
        return new Solution(
                fit.sample(),
                fit.loadings(),
                fit.uniquenesses(),
                fit.objective(),
                peak.logLikelihood(),
                peak.converged() && fit.converged());
    }

    private Solution refit(Covariance moments, Solution last) {
        return new UniquenessSearch(new SampleCorrelations(moments), last.factors(), bound)
                .likelihoodFrom(last.uniquenesses());
    }
}
