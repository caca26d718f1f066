package org.truefactor.internal.correlate;

import java.util.Arrays;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import org.truefactor.internal.linalg.Matrices;

/**
 * The influence of a row of weight 1 on one correlation. A two-step estimate solves sum of scores = 0 at estimated
 * thresholds, so a row acts both through its own score and through those. The derivatives of that sum are estimated by
 * products of scores (Muthen 1984).
 */
final class PairInfluence {
    private static final double LEAST_PROBABILITY = 1e-15;

    private PairInfluence() {}

    /** The influence of each cell of a table from {@link CrossTables}. */
    static double[][] polychoric(double[][] table, ItemInfluence a, ItemInfluence b, double rho) {
        int rows = table.length - 1;
        int columns = table[0].length - 1;
        double[][][] cells = LatentPair.cells(a.margin(), b.margin(), rho);
        double[][] edgesA = edges(a.margin().bounds(), b.margin().bounds(), rho);
        double[][] edgesB = edges(b.margin().bounds(), a.margin().bounds(), rho);
        double[][] scores = Matrices.zeros(rows + 1, columns + 1);
        double[] pullA = new double[rows + 1];
        double[] pullB = new double[columns + 1];
        double information = 0;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < columns; c++) {
                double probability = Math.max(LEAST_PROBABILITY, cells[0][r][c]);
                scores[r][c] = cells[1][r][c] / probability;
                information += table[r][c] * scores[r][c] * scores[r][c];
                double share = table[r][c] * scores[r][c] / probability;
                pullA[r + 1] += share * edgesA[r + 1][c];
                pullA[r] -= share * edgesA[r][c];
                pullB[c + 1] += share * edgesB[c + 1][r];
                pullB[c] -= share * edgesB[c][r];
            }
        }
        double[] throughA = a.onThresholds(Arrays.copyOfRange(pullA, 1, rows));
        double[] throughB = b.onThresholds(Arrays.copyOfRange(pullB, 1, columns));
        for (int r = 0; r <= rows; r++) {
            for (int c = 0; c <= columns; c++) {
                scores[r][c] = (scores[r][c] - throughA[r] - throughB[c]) / information;
            }
        }
        return scores;
    }

    /** For each of one variable's bounds, the density along it within each of the other's intervals. */
    private static double[][] edges(double[] own, double[] other, double rho) {
        double spread = Math.sqrt(1 - rho * rho);
        double[][] edges = Matrices.zeros(own.length, other.length - 1);
        for (int t = 1; t < own.length - 1; t++) {
            double height = Normal.density(own[t]);
            double last = 0;
            for (int c = 0; c < other.length - 1; c++) {
                double below = c == other.length - 2 ? 1 : Normal.below((other[c + 1] - rho * own[t]) / spread);
                edges[t][c] = height * (below - last);
                last = below;
            }
        }
        return edges;
    }

    /** The influence of each row, by its number. */
    static IntToDoubleFunction polyserial(
            ItemInfluence ordinal, ItemInfluence continuous, double rho, double[] weights) {
        double[] bounds = ordinal.margin().bounds();
        int[] codes = ordinal.levels().codes();
        double[] z = continuous.z();
        double spread = Math.sqrt(1 - rho * rho);
        // A row's derivatives of the log-likelihood: in its lower bound, its upper bound and rho.
        IntFunction<double[]> slopes = i -> {
            if (!ordinal.has(i) || !continuous.has(i)) {
                return new double[3];
            }
            double lower = (bounds[codes[i]] - rho * z[i]) / spread;
            double upper = (bounds[codes[i] + 1] - rho * z[i]) / spread;
            double mass = spread * Math.max(Double.MIN_NORMAL, Normal.between(lower, upper));
            double atLower = -Normal.density(lower) / mass;
            double atUpper = Normal.density(upper) / mass;
            return new double[] {
                atLower, atUpper, atLower * (rho * lower / spread - z[i]) + atUpper * (rho * upper / spread - z[i])
            };
        };
        double[] pull = new double[bounds.length];
        double information = 0;
        double pullMean = 0;
        double pullSd = 0;
        for (int i = 0; i < z.length; i++) {
            double[] slope = slopes.apply(i);
            if (slope[2] != 0) {
                double score = weights[i] * slope[2];
                information += score * slope[2];
                pull[codes[i]] += score * slope[0];
                pull[codes[i] + 1] += score * slope[1];
                pullMean += score * rho * (slope[0] + slope[1]);
                pullSd += score * rho * (slope[0] + slope[1]) * z[i];
            }
        }
        double[] through = ordinal.onThresholds(Arrays.copyOfRange(pull, 1, bounds.length - 1));
        double[] sums = {information, pullMean, pullSd};
        return i -> (slopes.apply(i)[2]
                        - through[codes[i]]
                        - sums[1] * continuous.onMean(i)
                        - sums[2] * continuous.onLogSd(i))
                / sums[0];
    }

    /** The influence of each row on the correlation within the rows that have both; it assumes no normality. */
    static IntToDoubleFunction pearson(ItemInfluence a, ItemInfluence b, double r, double[] weights) {
        double[] x = a.z();
        double[] y = b.z();
        double[] sums = new double[5];
        for (int i = 0; i < x.length; i++) {
            if (!Double.isNaN(x[i] + y[i])) {
                sums[0] += weights[i];
                sums[1] += weights[i] * x[i];
                sums[2] += weights[i] * y[i];
                sums[3] += weights[i] * x[i] * x[i];
                sums[4] += weights[i] * y[i] * y[i];
            }
        }
        double n = sums[0];
        double meanX = sums[1] / n;
        double meanY = sums[2] / n;
        double scaleX = 1 / Math.sqrt(sums[3] / n - meanX * meanX);
        double scaleY = 1 / Math.sqrt(sums[4] / n - meanY * meanY);
        return i -> {
            double u = (x[i] - meanX) * scaleX;
            double v = (y[i] - meanY) * scaleY;
            return Double.isNaN(u + v) ? 0 : (u * v - r * (u * u + v * v) / 2) / n;
        };
    }
}
