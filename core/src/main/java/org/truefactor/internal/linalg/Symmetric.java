package org.truefactor.internal.linalg;

import java.util.Arrays;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A symmetric matrix that need not be formed.
 *
 * @param floor a bound at, or not far above, its least eigenvalue
 * @param times multiplies row vectors by it
 * @param matrix forms it; null where it is too large for that
 */
public record Symmetric(
        int size,
        double floor,
        UnaryOperator<double[][]> times,
        @Nullable Supplier<double[][]> matrix) {
    /** A matrix that is at hand, and positive semi-definite or nearly so. */
    public static Symmetric of(double[][] matrix) {
        return new Symmetric(matrix.length, 0, rows -> Products.times(rows, matrix), () -> matrix);
    }

    /** D A D, for the diagonal matrix D of these factors. */
    public Symmetric scaled(double[] factors) {
        Supplier<double[][]> formed = matrix;
        return new Symmetric(
                size,
                0,
                rows -> Matrices.scaleColumns(times.apply(Matrices.scaleColumns(rows, factors)), factors),
                formed == null ? null : () -> Matrices.scaleBoth(formed.get(), factors));
    }

    /** A - D, for the diagonal matrix D of these values. */
    public Symmetric minusDiagonal(double[] values) {
        Supplier<double[][]> formed = matrix;
        UnaryOperator<double[][]> reducedTimes = rows -> {
            double[][] product = times.apply(rows);
            Arrays.setAll(product, i -> Vectors.minus(product[i], Vectors.times(rows[i], values)));
            return product;
        };
        return new Symmetric(
                size,
                floor - Vectors.maxAbs(values),
                reducedTimes,
                formed == null ? null : () -> Matrices.plusDiagonal(formed.get(), Vectors.scaled(values, -1)));
    }
}
