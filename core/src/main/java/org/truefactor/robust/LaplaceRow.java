package org.truefactor.robust;

import java.util.Arrays;
import org.truefactor.model.LatentGaussian;
import org.truefactor.model.LatentSums;
import org.truefactor.model.Posterior;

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

    private final Posterior posterior;
    private final double[] weights;
    private final double[] squares;
    private final double[] before;

    LaplaceRow(LatentGaussian model) {
        posterior = model.posterior();
        weights = new double[model.variables()];
        squares = new double[model.variables()];
        before = new double[model.dimensions()];
    }

    /** Iterates from least squares until the scores settle. */
    Posterior given(double[] row, double tolerance) {
        Arrays.fill(weights, 1);
        Arrays.fill(before, Double.POSITIVE_INFINITY);
        for (int round = 0; round < MOST_ROUNDS; round++) {
            double[] mean = posterior.given(row, weights).mean();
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
     * Takes two rounds from the row's last sizes, adds it to the sums, and leaves its new sizes, 0 at the gaps. Returns
     * the bound on its log-density.
     */
    double improve(double[] row, double[] sizes, double scale, double weight, LatentSums sums) {
        for (int j = 0; j < weights.length; j++) {
            weights[j] = 1 / Math.max(LEAST_SIZE, sizes[j] / scale);
        }
        posterior.given(row, weights);
        reweight();
        double bound = posterior.given(row, weights).logDensity() + posterior.observed() * NORMAL_TO_LAPLACE;
        for (int j = 0; j < weights.length; j++) {
            bound -= Double.isNaN(row[j]) ? 0 : squares[j] / 2;
        }
        reweight();
        for (int j = 0; j < weights.length; j++) {
            sizes[j] = Double.isNaN(row[j]) ? 0 : scale * squares[j];
        }
        sums.add(posterior, weight, weights);
        return bound;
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
