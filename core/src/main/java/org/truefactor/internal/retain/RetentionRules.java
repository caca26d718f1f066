package org.truefactor.internal.retain;

import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Job;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.RuleCount;

/** The rules for the number of factors that need only the correlations. */
public final class RetentionRules {
    /** A margin under this share is a close call. */
    private static final double NARROW = 0.03;

    private RetentionRules() {}

    /** The least mean squared partial correlation, as components are taken out (Velicer 1976). */
    public static RuleCount velicer(SampleCorrelations sample, int furthest) {
        double[] means = meanSquaredPartials(sample, furthest);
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
