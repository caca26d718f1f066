package org.truefactor.result;

import java.util.Arrays;

/** Picks the rows of a long table of loadings that a reader most needs to see. */
public final class Salience {
    private Salience() {}

    /**
     * The positions, in ascending order, of at most {@code most} rows. Each of the first {@code columns} columns in
     * turn picks its largest absolute value that is still free, so that a weak dimension is seen too.
     */
    public static int[] strongest(double[][] values, int columns, int most) {
        boolean[] taken = new boolean[values.length];
        int[] picked = new int[Math.min(most, values.length)];
        for (int turn = 0; turn < picked.length; turn++) {
            double largest = -1;
            for (int i = 0; i < values.length; i++) {
                double value = columns == 0 ? 0 : values[i][turn % columns];
                double size = Double.isNaN(value) ? 0 : Math.abs(value);
                if (!taken[i] && size > largest) {
                    largest = size;
                    picked[turn] = i;
                }
            }
            taken[picked[turn]] = true;
        }
        Arrays.sort(picked);
        return picked;
    }
}
