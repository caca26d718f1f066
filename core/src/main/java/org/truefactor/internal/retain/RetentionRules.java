package org.truefactor.internal.retain;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.RuleCount;

/** The classic rules for the number of factors or components. */
public final class RetentionRules {
    public static final String PARALLEL_KEY = "parallelAnalysis";

    /** A margin under this share is a close call. */
    private static final double NARROW = 0.03;

    /** A difference in BIC under this is less than strong evidence (Raftery 1995). */
    private static final double WEAK_BIC = 6;

    /** MAP is followed this far past a first guess. */
    private static final int LOOK_AHEAD = 10;

    private RetentionRules() {}

    public static RuleCount parallel(ParallelAnalysis analysis) {
        return new RuleCount(PARALLEL_KEY, "Parallel analysis", analysis.count(), analysis.close());
    }

    /** The eigenvalues above their mean, which for correlations is 1 (Kaiser 1960). */
    public static RuleCount kaiser(double[] eigenvalues, double mean) {
        return new RuleCount(
                "kaiser",
                "Kaiser's criterion",
                (int) Arrays.stream(eigenvalues)
                        .filter(value -> value > (1 + 1e-10) * mean)
                        .count(),
                Arrays.stream(eigenvalues).anyMatch(value -> Math.abs(value / mean - 1) < NARROW));
    }

    public static RuleCount kaiser(SampleCorrelations sample) {
        return kaiser(sample.spectrum().values(sample.covariance().mostRank()), 1);
    }

    /** The minimum of BIC that is nearest to a guess. */
    public static RuleCount bic(IntToDoubleFunction bic, int guess, int most) {
        HillClimb climb = HillClimb.from(guess, 0, Math.min(most, guess + LOOK_AHEAD), 1, k -> -bic.applyAsDouble(k));
        long near = climb.scores(1).values().stream()
                .filter(score -> score > climb.bestScore() - WEAK_BIC)
                .count();
        return new RuleCount("bic", "BIC", climb.best(), near > 1);
    }

    /** The least mean squared partial correlation, as components are taken out (Velicer 1976). */
    public static RuleCount velicer(SampleCorrelations sample, int guess, int most) {
        if (sample.root().isEmpty()) {
            throw new Refusal(
                            Refusal.Code.NOT_ESTIMABLE,
                            "MAP needs a positive definite correlation matrix, from more rows than variables. Choose another 'criterion'.")
                    .withOption("criterion");
        }
        double[] means = meanSquaredPartials(sample, Math.max(1, Math.min(most, guess + LOOK_AHEAD)));
        int[] order = Vectors.descending(Vectors.scaled(means, -1));
        return new RuleCount("map", "Velicer's MAP", order[0], means[order[1]] < (1 + NARROW) * means[order[0]]);
    }

    public static double[] meanSquaredPartials(SampleCorrelations sample, int furthest) {
        int p = sample.size();
        Eigen eigen = sample.spectrum().leading(furthest);
        double[][] partial = Matrices.copy(sample.matrix().orElseThrow());
        double[] means = new double[furthest + 1];
        for (int m = 0; m <= furthest; m++) {
            Job.check();
            double[] inverse = Vectors.map(Matrices.diagonal(partial), variance -> 1 / Math.max(1e-12, variance));
            double sum = Vectors.dot(
                    inverse, Vectors.of(p, j -> Vectors.dot(Vectors.times(partial[j], partial[j]), inverse, 0, j)));
            means[m] = sum / FitIndices.degreesOfFreedom(p, 0);
            for (int j = 0; j < p && m < furthest; j++) {
                Vectors.addScaled(partial[j], -eigen.values()[m] * eigen.vectors()[m][j], eigen.vectors()[m], 0, j + 1);
            }
        }
        return means;
    }

    /** The Marchenko-Pastur edge of the variance that is left, and at least 1 (Braeken and van Assen 2017). */
    public static RuleCount empiricalKaiser(SampleCorrelations sample) {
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
        return new RuleCount(
                "empiricalKaiser", "Empirical Kaiser criterion", k, lastRatio < 1 + NARROW || ratio > 1 - NARROW);
    }
}
