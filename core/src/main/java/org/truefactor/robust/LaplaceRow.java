package org.truefactor.robust;

import java.util.Arrays;
import org.truefactor.internal.model.LatentSums;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.RowPosterior;

/**
 * One row's variational posterior under Laplace noise of scale b, held as the Gaussian's noise. For any size s,
 * |r| &lt;= (r^2 / s + s) / 2: so the row is a Gaussian one whose cells have weights b / s, and the best s is the root of
 * the cell's expected squared residual. One per thread.
 */
final class LaplaceRow {
    /** In units of b. It keeps the weight of a cell that is fitted exactly finite. */
    private static final double LEAST_SIZE = 1e-3;

    private static final double NORMAL_TO_LAPLACE = Math.log(2 * Math.PI) / 2 - Math.log(2);
    private static final int MOST_ROUNDS = 500;

    private final RowPosterior posterior;
    private final double[] weights;
    private final double[] squares;
    private final double[] before;
    private final double[] fitted;
    private final LinearGaussian model;
    private final double scale;
    private double totalSize;

    LaplaceRow(LinearGaussian model) {
        this.model = model;
        scale = model.noiseSd()[0];
        fitted = new double[model.variables()];
        posterior = model.posterior();
        weights = new double[model.variables()];
        squares = new double[model.variables()];
        before = new double[model.dimensions()];
    }

    /** Iterates from least squares until the scores settle. */
    RowPosterior given(double[] row, double tolerance) {
        Arrays.fill(weights, 1);
        Arrays.fill(before, Double.POSITIVE_INFINITY);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] mean = posterior.given(row, weights).scores();
            boolean settled = true;
            for (int f = 0; f < mean.length; f++) {
                settled &= Math.abs(mean[f] - before[f]) <= tolerance * (1 + Math.abs(mean[f]));
                before[f] = mean[f];
            }
            if (settled) {
                break;
            }
            reweight();
        }
        return posterior;
    }

    /**
     * Improves a row's posterior, adds it to the sums, and returns the bound on its log-density.
     *
     * @param scores the last posterior mean, which is replaced
     * @param doubts the last posterior variance of each cell's fitted value, which is replaced
     */
    double improve(double[] row, double[] scores, double[] doubts, double weight, LatentSums sums) {
        model.expected(scores, fitted);
        for (int j = 0; j < weights.length; j++) {
            double residual = Double.isNaN(row[j]) ? 0 : row[j] - fitted[j];
            weights[j] = scale / Math.max(LEAST_SIZE * scale, Math.sqrt(residual * residual + doubts[j]));
        }

        posterior.given(row, weights);
        reweight();

        double bound = posterior.given(row, weights).logDensity() + posterior.observed() * NORMAL_TO_LAPLACE;
        for (int j = 0; j < weights.length; j++) {
            bound -= Double.isNaN(row[j]) ? 0 : 0.5 / weights[j];
        }
        reweight();
        System.arraycopy(posterior.scores(), 0, scores, 0, scores.length);
        model.expected(scores, fitted);
        totalSize = 0;
        for (int j = 0; j < weights.length; j++) {
            if (!Double.isNaN(row[j])) {
                double size = scale * squares[j];
                double residual = row[j] - fitted[j];
                doubts[j] = Math.max(0, size * size - residual * residual);
                totalSize += size;
            }
        }
        sums.add(posterior, weight, weights);
        return bound;
    }

    /** The sum of the sizes of the observed cells in the row last improved. */
    double totalSize() {
        return totalSize;
    }

    /** Leaves the best sizes in {@code squares}, and their reciprocals as the weights. */
    private void reweight() {
        posterior.expectedSquares(squares);
        for (int j = 0; j < weights.length; j++) {
            squares[j] = Math.sqrt(Math.max(LEAST_SIZE * LEAST_SIZE, squares[j]));
            weights[j] = 1 / squares[j];
        }
    }
}
