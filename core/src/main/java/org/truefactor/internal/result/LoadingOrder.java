package org.truefactor.internal.result;

import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;

/** Picks the rows of a long table of loadings that a reader most needs to see. */
public final class LoadingOrder {
    private LoadingOrder() {}

    /**
     * The positions, in ascending order, of at most {@code most} rows. Each of the first {@code columns} columns in
     * turn picks its largest absolute value that is still free, so that a weak dimension is seen too.
     */
    public static int[] strongest(double[][] values, int columns, int most) {
        if (most >= values.length) {
            return IntStream.range(0, values.length).toArray();
        }
        boolean[] taken = new boolean[values.length];
        int[] picked = new int[most];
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

    /** As {@link #strongest}, but grouped by the column of each row's largest value, and largest first within it. */
    public static int[] sorted(double[][] values, int columns, int most) {
        int[] main =
                Arrays.stream(values).mapToInt(row -> mainColumn(row, columns)).toArray();
        return Arrays.stream(strongest(values, columns, most))
                .boxed()
                .sorted(Comparator.<Integer>comparingInt(i -> main[i])
                        .thenComparingDouble(i -> -Math.abs(values[i][main[i]])))
                .mapToInt(Integer::intValue)
                .toArray();
    }

    /** The loadings of the variables scaled to variance 1, whose sizes can be compared. */
    public static double[][] standardized(Loadings table) {
        return Matrices.scaleRows(table.pattern(), Vectors.map(table.variances(), v -> v > 0 ? 1 / Math.sqrt(v) : 0));
    }

    /** Whether the variables' variances differ from 1, so that {@link #standardized} changes the loadings. */
    public static boolean rescaled(Loadings table) {
        return Arrays.stream(table.variances()).anyMatch(variance -> Math.abs(variance - 1) > 1e-6);
    }

    /** Says, for a caption, that only some were drawn; empty if all were. */
    public static String cut(int shown, int all, String which, String noun) {
        return shown == all ? "" : " Only the " + which + " " + shown + " of " + Words.count(all, noun) + " are drawn.";
    }

    /** The position of the largest absolute value among a row's first columns. */
    public static int mainColumn(double[] row, int columns) {
        return Vectors.indexOfLargest(Vectors.map(row, value -> Double.isNaN(value) ? 0 : Math.abs(value)), 0, columns);
    }
}
