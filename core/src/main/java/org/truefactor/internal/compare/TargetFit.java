package org.truefactor.internal.compare;

import java.util.Arrays;
import org.truefactor.internal.linalg.Vectors;

/**
 * A candidate, rotated towards a published table.
 *
 * @param rotation names the rotation, and says whether the table is its pattern or its structure
 * @param loadings in the table's order of rows and columns
 * @param spare the printed values less the numbers that the rotation was free to choose
 * @param misfit the root mean square error, with {@code spare} as divisor
 */
public record TargetFit(
        CandidateSolution candidate,
        RotationKind kind,
        String rotation,
        double[][] loadings,
        long spare,
        double misfit) {
    /** How freely the candidate was rotated. The freer, the more easily the wrong method imitates the table. */
    public enum RotationKind {
        USUAL,
        ORTHOGONAL,
        OBLIQUE;

        int parameters(int k) {
            return switch (this) {
                case USUAL -> 0;
                case ORTHOGONAL -> k * (k - 1) / 2;
                case OBLIQUE -> k * (k - 1);
            };
        }
    }

    static TargetFit of(
            PrintedLoadings table,
            CandidateSolution candidate,
            RotationKind kind,
            String rotation,
            double[][] loadings) {
        long spare = table.printed() - kind.parameters(table.dimensions());
        double misfit = Math.sqrt(squares(table.errors(loadings)) / Math.max(1, spare));
        return new TargetFit(candidate, kind, rotation, loadings, spare, misfit);
    }

    static double squares(double[][] matrix) {
        return Arrays.stream(matrix).mapToDouble(row -> Vectors.dot(row, row)).sum();
    }
}
