package org.truefactor.internal.data;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Lazy;

/** The unrestricted mean and covariance of rows with gaps, by maximum likelihood: the "EM covariance". */
public final class SaturatedModel {
    private static final Em.Limits LIMITS = new Em.Limits(1e-6, Double.NEGATIVE_INFINITY, 500);

    private final GapMoments gaps;
    private final boolean identified;
    private final Supplier<Fit> fit = new Lazy<>(this::maximise);

    /** Where the iteration ended. */
    public record Fit(SampleCorrelations sample, double logLikelihood, boolean converged) {
        /** A likelihood that rises without limit heads for a singular matrix. */
        boolean proper() {
            return converged
                    && sample.oneMinusSmc()
                            .filter(shares -> Arrays.stream(shares).allMatch(share -> share > 1e-5))
                            .isPresent();
        }
    }

    SaturatedModel(Dataset data) {
        gaps = new GapMoments(data);
        identified = gaps.pairwise().fewest() > 0;
    }

    /** The E step, which any restricted model of the same rows shares. */
    public GapMoments gaps() {
        return gaps;
    }

    /** Empty where too few rows share their answers for the likelihood to have a proper maximum. */
    public Optional<Fit> proper() {
        return identified ? Optional.of(fit.get()).filter(Fit::proper) : Optional.empty();
    }

    /** The EM covariance as the iteration left it, singular or not. */
    public SampleCorrelations last() {
        return fit.get().sample();
    }

    /** The pairwise correlations, with 0 for those that are not defined. */
    public SampleCorrelations pairwise() {
        double[][] correlations = gaps.correlations();
        return new SampleCorrelations(gaps.inUnits(new double[correlations.length], correlations));
    }

    private Fit maximise() {
        // The ridge lets the iteration end where one column is an exact function of others.
        GapMoments.Peak peak = gaps.maximise(
                "Covariances from rows with gaps",
                gaps.definiteCorrelations(),
                moments -> Matrices.plusDiagonal(
                        moments.matrix().orElseThrow(), Vectors.scaled(moments.variances(), 1e-10)),
                LIMITS);
        return new Fit(new SampleCorrelations(peak.moments()), peak.logLikelihood(), peak.converged());
    }
}
