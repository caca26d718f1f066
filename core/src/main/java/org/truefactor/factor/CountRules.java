package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Job;

/** Four rules for the number of factors, side by side. */
final class CountRules {
    /** No rule is followed further than this past the chosen number. */
    private static final int LOOK_AHEAD = 10;

    /** A margin under this share is a close call. */
    private static final double NARROW = 0.03;

    /** A difference in BIC under this is less than strong evidence (Raftery 1995). */
    private static final double WEAK_BIC = 6;

    private CountRules() {}

    /** What one rule says. */
    record Verdict(String key, String title, int factors, boolean close) {}

    static List<Verdict> of(Study study, FactorCount count) {
        SampleCorrelations sample = study.sample();
        int furthest = Math.min(study.mostFactors(), count.factors() + LOOK_AHEAD);
        List<Verdict> verdicts = new ArrayList<>();
        verdicts.add(new Verdict(
                "parallelAnalysis",
                "Parallel analysis",
                count.parallel().count(),
                count.parallel().close()));
        sample.root().ifPresent(root -> verdicts.add(velicer(sample, furthest)));
        verdicts.add(empiricalKaiser(sample));
        if (FitIndices.obstacle(study).isEmpty()) {
            verdicts.add(bic(study, count.factors(), furthest));
        }
        return verdicts;
    }

    /** The least mean squared partial correlation, as components are taken out (Velicer 1976). */
    static Verdict velicer(SampleCorrelations sample, int furthest) {
        double[] means = meanSquaredPartials(sample, furthest);
        int[] order = Vectors.descending(Vectors.scaled(means, -1));
        return new Verdict("map", "Velicer's MAP", order[0], means[order[1]] < (1 + NARROW) * means[order[0]]);
    }

    static double[] meanSquaredPartials(SampleCorrelations sample, int furthest) {
        int p = sample.size();
        Eigen eigen = sample.spectrum().leading(furthest);
        double[][] partial = Matrices.copy(sample.matrix().orElseThrow());
        double[] means = new double[furthest + 1];
        for (int m = 0; m <= furthest; m++) {
            Job.check();
            double[] inverse = Vectors.map(Matrices.diagonal(partial), variance -> 1 / Math.max(1e-12, variance));
            double sum = Vectors.dot(
                    inverse, Vectors.of(p, j -> Vectors.dot(Vectors.times(partial[j], partial[j]), inverse, 0, j)));
            means[m] = sum / Solution.freedom(p, 0);
            for (int j = 0; j < p && m < furthest; j++) {
                Vectors.addScaled(partial[j], -eigen.values()[m] * eigen.vectors()[m][j], eigen.vectors()[m], 0, j + 1);
            }
        }
        return means;
    }

    /** The Marchenko-Pastur edge of the variance that is left, and at least 1 (Braeken and van Assen 2017). */
    static Verdict empiricalKaiser(SampleCorrelations sample) {
        int p = sample.size();
        double[] values = sample.spectrum().values(sample.covariance().mostRank());
        double edge = Math.pow(1 + Math.sqrt(p / sample.n()), 2);
        double left = p;
        double lastRatio = Double.POSITIVE_INFINITY;
        double ratio = 0;
        int k = 0;
        for (; k < values.length; k++) {
            ratio = values[k] / Math.max(1, edge * left / (p - k));
            if (ratio <= 1) {
                break;
            }
            lastRatio = ratio;
            left -= values[k];
        }
        return new Verdict(
                "empiricalKaiser", "Empirical Kaiser criterion", k, lastRatio < 1 + NARROW || ratio > 1 - NARROW);
    }

    /** Walks from the chosen number to the nearest minimum. With gaps it fits the EM covariance, at the pairs' mean n. */
    private static Verdict bic(Study study, int start, int furthest) {
        SampleCorrelations sample = study.sample();
        double n = study.correlated()
                .full()
                .map(full -> Arrays.stream(full.gaps().pairwise().counts())
                        .flatMapToDouble(Arrays::stream)
                        .average()
                        .orElseThrow())
                .orElse(sample.n());
        Map<Integer, Solution> fits = new HashMap<>();
        fits.put(
                start,
                new Extractor(sample, start, study.plan().bound())
                        .likelihoodFrom(study.likelihoodFit(start).uniquenesses()));
        Map<Integer, Double> scores = new TreeMap<>(Map.of(
                start,
                FitIndices.complete(Objects.requireNonNull(fits.get(start)), n).relativeBic()));
        for (int step : new int[] {1, -1}) {
            for (int k = start; k + step >= 0 && k + step <= furthest && best(scores) == k; k += step) {
                Solution from = Objects.requireNonNull(fits.get(k));
                if (step < 0 || !hopeless(from, n)) {
                    Solution fit =
                            new Extractor(sample, k + step, study.plan().bound()).likelihoodFrom(from.uniquenesses());
                    fits.put(k + step, fit);
                    scores.put(k + step, FitIndices.complete(fit, n).relativeBic());
                }
            }
        }
        double least = Collections.min(scores.values());
        return new Verdict(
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
