package org.truefactor.internal.assess;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.MaximumLikelihood;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.extract.UniquenessSearch;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.statistics.RuleCount;

/** Walks from the chosen number of factors to the nearest minimum of BIC. */
final class BicSearch {
    /** A difference in BIC under this is less than strong evidence (Raftery 1995). */
    private static final double WEAK_BIC = 6;

    private BicSearch() {}

    /** With gaps it fits the EM covariance, at the pairs' mean n. */
    static RuleCount of(FactorFit fit, int furthest) {
        int start = fit.solution().factors();
        double bound = fit.bound();
        SampleCorrelations sample = fit.correlations().sample();
        double n = fit.data().hasGaps()
                ? Arrays.stream(fit.data().saturated().gaps().pairwise().counts())
                        .flatMapToDouble(Arrays::stream)
                        .average()
                        .orElseThrow()
                : sample.n();
        Map<Integer, Solution> fits = new HashMap<>();
        fits.put(
                start,
                new UniquenessSearch(sample, start, bound)
                        .likelihoodFrom(fit.solution().uniquenesses()));
        Map<Integer, Double> scores = new TreeMap<>(Map.of(
                start,
                MaximumLikelihood.likelihoodRatio(Objects.requireNonNull(fits.get(start)), n)
                        .relativeBic()));
        for (int step : new int[] {1, -1}) {
            for (int k = start; k + step >= 0 && k + step <= furthest && best(scores) == k; k += step) {
                Solution from = Objects.requireNonNull(fits.get(k));
                if (step < 0 || !hopeless(from, n)) {
                    Solution next = new UniquenessSearch(sample, k + step, bound).likelihoodFrom(from.uniquenesses());
                    fits.put(k + step, next);
                    scores.put(
                            k + step, MaximumLikelihood.likelihoodRatio(next, n).relativeBic());
                }
            }
        }
        double least = Collections.min(scores.values());
        return new RuleCount(
                "bic",
                "BIC",
                best(scores),
                scores.values().stream()
                                .filter(score -> score < least + WEAK_BIC)
                                .count()
                        > 1);
    }

    private static int best(Map<Integer, Double> scores) {
        return Collections.min(scores.entrySet(), Map.Entry.comparingByValue()).getKey();
    }

    /** Among many variables a further factor hardly moves Psi, so the next eigenvalue shows what it would gain. */
    private static boolean hopeless(Solution fit, double n) {
        SampleCorrelations sample = fit.sample();
        int k = fit.factors();
        if (sample.size() <= 100) {
            return false;
        }
        double[] scale = Vectors.of(sample.size(), j -> sample.scale()[j] / Math.sqrt(fit.uniquenesses()[j]));
        double theta = Math.max(1, sample.covariance().spectrum(scale).values(k + 1)[k]);
        return 1.5 * n * (theta - 1 - Math.log(theta)) < (sample.size() - k) * Math.log(n);
    }
}
