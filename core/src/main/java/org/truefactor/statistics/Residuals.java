package org.truefactor.statistics;

import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/**
 * The correlations that the factors leave unexplained.
 *
 * @param matrix observed less implied, with 0 on the diagonal
 */
public record Residuals(double[][] matrix) {
    /** A residual beyond this is worth a look. */
    public static final double NOTABLE = 0.05;

    @Override
    public double[][] matrix() {
        return Matrices.copy(matrix);
    }

    /** The root mean square over the lower triangle, diagonal included, as lavaan has it. */
    public double srmr() {
        int p = matrix.length;
        return Math.sqrt(Vectors.sum(Vectors.of(p, i -> Vectors.dot(matrix[i], matrix[i], 0, i)))
                / (p * (p + 1.0) / 2));
    }

    /** The number of pairs beyond {@link #NOTABLE}. */
    public long notable() {
        long notable = 0;
        for (int i = 0; i < matrix.length; i++) {
            for (int j = 0; j < i; j++) {
                notable += Math.abs(matrix[i][j]) > NOTABLE ? 1 : 0;
            }
        }
        return notable;
    }

    /** The positions of the pairs with the largest residuals, largest first. */
    public List<int[]> largest(int count) {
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
