package org.truefactor.factor;

import java.util.Optional;
import java.util.function.Function;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.GapMoments;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.data.SaturatedModel;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.optimize.Em;

/**
 * Maximum likelihood from rows with gaps, by EM over the gaps alone. The M step is the whole complete-data fit to the
 * expected moments, so the speed depends on the share of gaps, not on the factors, and Heywood cases stay exact.
 */
final class FullInformation {
    private static final double TOLERANCE = 1e-6;
    private static final int MOST_STEPS = 1500;

    private final GapMoments gaps;
    private final SaturatedModel model;

    FullInformation(Dataset data) {
        model = data.saturated();
        gaps = model.gaps();
    }

    GapMoments gaps() {
        return gaps;
    }

    Optional<SaturatedModel.Fit> saturated() {
        return model.proper();
    }

    SampleCorrelations pairwise() {
        return model.pairwise();
    }

    Solution factors(int k, double bound, long seed) {
        Solution[] last = {new Extractor(pairwise(), k, bound).likelihood(seed)};
        Function<Covariance, double[][]> implied = moments -> {
            last[0] = refit(moments, last[0], bound);
            return Matrices.scaleBoth(last[0].standardized().covariance(), last[0].units());
        };
        GapMoments.Peak peak =
                gaps.maximise("Full-information likelihood", gaps.correlations(), implied, limits(MOST_STEPS));
        Solution fit = refit(peak.moments(), last[0], bound);
        return new Solution(
                fit.sample(),
                fit.loadings(),
                fit.uniquenesses(),
                fit.objective(),
                peak.logLikelihood(),
                peak.converged() && fit.converged());
    }

    private static Solution refit(Covariance moments, Solution last, double bound) {
        return new Extractor(new SampleCorrelations(moments), last.factors(), bound)
                .likelihoodFrom(last.uniquenesses());
    }

    private static Em.Limits limits(int mostSteps) {
        return new Em.Limits(TOLERANCE, Double.NEGATIVE_INFINITY, mostSteps);
    }
}
