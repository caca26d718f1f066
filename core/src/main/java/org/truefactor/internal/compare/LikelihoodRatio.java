package org.truefactor.internal.compare;

import java.util.Optional;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Vectors;

/**
 * The likelihood-ratio test of equal noise: of PPCA within factor analysis.
 *
 * @param ratio twice the difference of the log-likelihoods
 * @param chiSquare the ratio with Bartlett's (1937) correction, without which many columns of few rows always differ
 * @param perCell the gain in log-likelihood for each cell: a quarter of the noise variances' squared relative spread
 */
public record LikelihoodRatio(
        Likelihood ppca, Likelihood fa, double ratio, double chiSquare, int df, double p, double perCell) {
    /** One model's. Its parameters are the loadings less their rotation, the noise, and any means. */
    public record Likelihood(double log, long parameters, double bic) {}

    /** Empty where there is no likelihood, as for a matrix that is not positive definite. */
    static Optional<LikelihoodRatio> of(Likelihood ppca, Likelihood fa, Dataset data, int k) {
        double ratio = Math.max(0, 2 * (fa.log() - ppca.log()));
        if (Double.isNaN(ratio)) {
            return Optional.empty();
        }
        int p = data.schema().size();
        double n = data.hasGaps() ? Vectors.sum(data.rows().observedWeights()) / p : data.n();
        double freedom = Math.max(1, n - 1 - k);
        double chiSquare = ratio * freedom / n / (1 + (p + 1) / (3 * p * freedom));
        double pValue = ChiSquaredDistribution.of(p - 1).survivalProbability(chiSquare);
        double perCell = Math.max(0, chiSquare - (p - 1)) / (2 * n * p);
        return Optional.of(new LikelihoodRatio(ppca, fa, ratio, chiSquare, p - 1, pValue, perCell));
    }
}
