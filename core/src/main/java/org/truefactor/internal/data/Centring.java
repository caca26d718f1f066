package org.truefactor.internal.data;

import org.truefactor.data.Weights;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;

/** Centres complete rows in place, threaded over strips of columns. */
final class Centring {
    private static final int STRIP = 512;

    private Centring() {}

    /** The weighted mean. Measuring from the first row keeps large means from cancelling, and a constant exact. */
    static double[] mean(double[][] rows, double[] weights) {
        double total = Weights.of(weights, rows.length).sum();
        double[] first = rows[0];
        double[] mean = new double[first.length];
        inStrips(rows, (i, from, to) -> {
            double[] row = rows[i];
            double share = weights[i] / total;
            for (int j = from; j < to; j++) {
                mean[j] += share * (row[j] - first[j]);
            }
        });
        Vectors.addScaled(mean, 1, first);
        return mean;
    }

    /** The mean, but 0 for a column that is mostly zeros: that is near enough, and sparse rows stay sparse. */
    static double[] origin(double[][] rows, double[] weights) {
        double[] origin = mean(rows, weights);
        double total = Weights.of(weights, rows.length).sum();
        double[] zeros = new double[origin.length];
        inStrips(rows, (i, from, to) -> {
            for (int j = from; j < to; j++) {
                zeros[j] += rows[i][j] == 0 ? weights[i] : 0;
            }
        });
        return Vectors.of(origin.length, j -> zeros[j] > total / 2 ? 0 : origin[j]);
    }

    /** Turns each row into its deviations times the root of its weight, and adds the weighted deviations to sums. */
    static void subtract(double[][] rows, double[] weights, double[] origin, double[] sums) {
        inStrips(rows, (i, from, to) -> {
            double[] row = rows[i];
            double weight = weights[i];
            double root = Math.sqrt(weight);
            for (int j = from; j < to; j++) {
                double deviation = row[j] - origin[j];
                row[j] = root * deviation;
                sums[j] += weight * deviation;
            }
        });
    }

    /** Each column's sum of squares. */
    static double[] squares(double[][] rows) {
        double[] squares = new double[rows[0].length];
        inStrips(rows, (i, from, to) -> {
            double[] row = rows[i];
            for (int j = from; j < to; j++) {
                squares[j] += row[j] * row[j];
            }
        });
        return squares;
    }

    /** Work on the cells of one row from one column up to, but not including, another. */
    @FunctionalInterface
    private interface Strip {
        void on(int row, int from, int to);
    }

    private static void inStrips(double[][] rows, Strip strip) {
        int p = rows[0].length;
        int width = Math.max(STRIP, p / 8);
        Parallel.forEach((p + width - 1) / width, 8.0 * p * rows.length, task -> {
            for (int i = 0; i < rows.length; i++) {
                strip.on(i, task * width, Math.min(p, task * width + width));
            }
        });
    }
}
