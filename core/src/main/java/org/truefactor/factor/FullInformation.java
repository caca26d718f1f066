package org.truefactor.factor;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import org.truefactor.correlation.GapMoments;
import org.truefactor.data.Covariance;
import org.truefactor.data.Dataset;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Vectors;
import org.truefactor.optimize.Em;
import org.truefactor.run.Lazy;

/**
 * Maximum likelihood from rows with gaps, by EM over the gaps alone. The M step is the whole complete-data fit to the
 * expected moments, so the speed depends on the share of gaps, not on the factors, and Heywood cases stay exact.
 */
final class FullInformation {
    private static final double TOLERANCE = 1e-6;
    private static final int MOST_STEPS = 1500;

    private final GapMoments gaps;
    private final int p;
    private final Supplier<Saturated> saturated = new Lazy<>(this::fitSaturated);

    /** The unrestricted mean and covariance: the "EM covariance". */
    record Saturated(Sample sample, double logLikelihood, boolean converged) {
        /** A likelihood that rises without limit heads for a singular matrix. */
        boolean proper() {
            return converged
                    && sample.unpredicted()
                            .filter(shares -> Arrays.stream(shares).allMatch(share -> share > 1e-5))
                            .isPresent();
        }
    }

    FullInformation(Dataset data) {
        gaps = new GapMoments(data);
        p = data.schema().size();
    }

    GapMoments gaps() {
        return gaps;
    }

    /** Empty where too few rows share their answers for that fit to have a proper maximum. */
    Optional<Saturated> saturated() {
        return Optional.of(saturated.get()).filter(Saturated::proper);
    }

    /** The EM covariance as the iteration left it, singular or not. */
    Sample unrestricted() {
        return saturated.get().sample();
    }

    /** The pairwise correlations, with 0 for those that are not defined. */
    Sample pairwise() {
        return new Sample(gaps.inUnits(new double[p], gaps.correlations()));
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
        return new Extractor(new Sample(moments), last.factors(), bound).likelihoodFrom(last.uniquenesses());
    }

    private Saturated fitSaturated() {
        // The ridge lets the iteration end where one column is an exact function of others.
        GapMoments.Peak peak = gaps.maximise(
                "Covariances from rows with gaps",
                gaps.definiteCorrelations(),
                moments -> Matrices.plusDiagonal(
                        moments.matrix().orElseThrow(), Vectors.scaled(moments.variances(), 1e-10)),
                limits(MOST_STEPS / 3));
        return new Saturated(new Sample(peak.moments()), peak.logLikelihood(), peak.converged());
    }

    private static Em.Limits limits(int mostSteps) {
        return new Em.Limits(TOLERANCE, Double.NEGATIVE_INFINITY, mostSteps);
    }
}
