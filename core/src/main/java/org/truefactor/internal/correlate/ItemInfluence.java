package org.truefactor.internal.correlate;

import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/**
 * One variable, with the influence of a row of weight 1 on its own statistics: an ordinal variable's thresholds, or a
 * continuous one's mean and variance.
 *
 * @param levels its codes; none if it is continuous
 * @param z its standardised values, NaN for a gap; none if it is ordinal
 * @param observed the weight of the rows that have it
 * @param thresholds for each threshold, the influence of each code, the gap's last
 */
record ItemInfluence(Margin margin, Levels levels, double[] z, double observed, double[][] thresholds) {
    static ItemInfluence of(Rows rows, int j, Margin margin) {
        double[] column = Matrices.column(rows.values(), j);
        if (!margin.isOrdinal()) {
            double mean = rows.means()[j];
            double sd = Math.sqrt(rows.variances()[j]);
            return new ItemInfluence(
                    margin,
                    Levels.of(new double[0], new double[0]),
                    Vectors.map(column, x -> (x - mean) / sd),
                    rows.observedWeights()[j],
                    new double[0][]);
        }
        Levels levels = Levels.of(column, rows.weights());
        double observed = Vectors.sum(levels.weights());
        double[][] thresholds = new double[levels.count() - 1][levels.count() + 1];
        double below = 0;
        for (int t = 0; t < thresholds.length; t++) {
            below += levels.weights()[t] / observed;
            for (int code = 0; code < levels.count(); code++) {
                thresholds[t][code] =
                        ((code <= t ? 1 : 0) - below) / (observed * Normal.density(margin.bounds()[t + 1]));
            }
        }
        return new ItemInfluence(margin, levels, new double[0], observed, thresholds);
    }

    boolean ordinal() {
        return margin.isOrdinal();
    }

    boolean has(int row) {
        return ordinal() ? levels.codes()[row] < levels.count() : !Double.isNaN(z[row]);
    }

    /** On the mean, in standard deviations. */
    double onMean(int row) {
        return has(row) ? z[row] / observed : 0;
    }

    /** On the logarithm of the standard deviation, which for an ordinal variable is fixed. */
    double onLogSd(int row) {
        return !ordinal() && has(row) ? (z[row] * z[row] - 1) / (2 * observed) : 0;
    }

    /** For each code, its influence on a weighted sum of the thresholds. */
    double[] onThresholds(double[] weights) {
        double[] sum = new double[levels.count() + 1];
        for (int t = 0; t < weights.length; t++) {
            Vectors.addScaled(sum, weights[t], thresholds[t]);
        }
        return sum;
    }
}
