package org.truefactor.compare;

import java.util.List;
import java.util.Optional;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * What the likelihoods say about equal noise.
 *
 * @param notes says what could not be computed, and why
 */
record Evidence(Optional<EqualNoise> test, Optional<CrossValidation> heldOut, List<Diagnostic> notes) {
    /**
     * The likelihood-ratio test of PPCA within factor analysis.
     *
     * @param ratio twice the difference of the log-likelihoods
     * @param chiSquare the ratio with Bartlett's (1937) correction, without which many columns of few rows always differ
     * @param perCell the gain in log-likelihood for each cell: a quarter of the noise variances' squared relative spread
     */
    record EqualNoise(double ratio, double chiSquare, int df, double p, double perCell) {}

    static Evidence of(Rivals rivals) {
        if (rivals.dimensions() == 0 || rivals.ppca().isEmpty()) {
            return new Evidence(Optional.empty(), Optional.empty(), List.of());
        }
        double ratio = 2
                * (Rivals.logLikelihood(rivals.fa())
                        - Rivals.logLikelihood(rivals.ppca().orElseThrow()));
        if (Double.isNaN(ratio)) {
            Diagnostic note = Diagnostic.warning(
                    "no-likelihood",
                    "The matrix is not positive definite, so there is no likelihood, and equal noise cannot be tested.");
            return new Evidence(Optional.empty(), Optional.empty(), List.of(note));
        }
        Optional<EqualNoise> test = Optional.of(test(rivals, Math.max(0, ratio)));
        try {
            return new Evidence(test, Optional.of(CrossValidation.of(rivals)), List.of());
        } catch (Refusal reason) {
            Diagnostic note =
                    Diagnostic.note("no-held-out", "The held-out likelihood is left out: " + reason.getMessage() + ".");
            return new Evidence(test, Optional.empty(), List.of(note));
        }
    }

    private static EqualNoise test(Rivals rivals, double ratio) {
        Dataset data = rivals.data();
        int p = data.schema().size();
        double n = data.hasGaps() ? Vectors.sum(data.rows().observedWeights()) / p : data.n();
        double freedom = Math.max(1, n - 1 - rivals.dimensions());
        double chiSquare = ratio * freedom / n / (1 + (p + 1) / (3 * p * freedom));
        return new EqualNoise(
                ratio,
                chiSquare,
                p - 1,
                ChiSquaredDistribution.of(p - 1).survivalProbability(chiSquare),
                Math.max(0, chiSquare - (p - 1)) / (2 * n * p));
    }
}
