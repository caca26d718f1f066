package org.truefactor.linalg;

import java.util.Arrays;

/** Accumulates A'A over blocks of rows. One per thread. */
public final class GramSum {
    private final double[][] upper;

    public GramSum(int size) {
        upper = Products.scratch(size, size);
    }

    /** Adds the first rows of a block. Columns beyond this sum's size are ignored. */
    public void add(double[][] block, int rows) {
        int size = upper.length;
        Products.add(new Kernel.Tile(0, size, 0, size, 0, rows, 1, true, true), block, block, upper);
    }

    /** The sum so far, as a new symmetric matrix. */
    public double[][] matrix() {
        double[][] matrix = Matrices.byRows(upper.length, upper.length, i -> Arrays.copyOf(upper[i], upper.length));
        Matrices.mirrorUpper(matrix);
        return matrix;
    }
}
