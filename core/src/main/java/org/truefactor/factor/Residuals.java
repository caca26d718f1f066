package org.truefactor.factor;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.SmallSolver;
import org.truefactor.internal.linalg.Vectors;

/**
 * The correlations that the factors leave unexplained.
 *
 * @param matrix observed less implied, with 0 on the diagonal
 * @param srmr the root mean square over the lower triangle, diagonal included, as lavaan has it
 * @param notable the number of pairs beyond {@link #NOTABLE}
 */
record Residuals(double[][] matrix, double srmr, long notable) {
    static final double NOTABLE = 0.05;

    static Residuals of(double[][] correlations, Solution solution) {
        int p = correlations.length;
        double[][] residuals = Matrices.copy(correlations);
        Matrices.addTo(residuals, -1, solution.standardized().covariance());
        double squares = 0;
        long notable = 0;
        for (int i = 0; i < p; i++) {
            residuals[i][i] = 0;
            squares += Vectors.dot(residuals[i], residuals[i], 0, i);
            for (int j = 0; j < i; j++) {
                notable += Math.abs(residuals[i][j]) > NOTABLE ? 1 : 0;
            }
        }
        return new Residuals(residuals, Math.sqrt(squares / SmallSolver.at(p, 0)), notable);
    }

    /** The pairs with the largest residuals, largest first. */
    List<int[]> largest(int count) {
        Comparator<int[]> bySize = Comparator.comparingDouble(pair -> Math.abs(matrix[pair[0]][pair[1]]));
        PriorityQueue<int[]> kept = new PriorityQueue<>(bySize);
        double least = 0;
        for (int i = 0; i < matrix.length; i++) {
            for (int j = i + 1; j < matrix.length; j++) {
                if (Math.abs(matrix[i][j]) > least) {
                    kept.add(new int[] {i, j});
                    if (kept.size() > count) {
                        int[] dropped = kept.remove();
                        least = Math.abs(matrix[dropped[0]][dropped[1]]);
                    }
                }
            }
        }
        return kept.stream().sorted(bySize.reversed()).toList();
    }
}
