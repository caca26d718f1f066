package org.truefactor.internal.correlate;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;

/** Cross-tabulates pairs of coded columns. Each table has a last row and a last column for the gaps. */
final class CrossTables {
    /** Up to this many levels, counting bits 64 rows at a time beats a pass over the rows. */
    private static final int MOST_LEVELS_AS_BITS = 8;

    private final List<Levels> levels;
    private final double[] weights;
    /** For each column and level, its rows as bits; no levels where the rows must be walked. */
    private final List<long[][]> bits;

    CrossTables(List<Levels> levels, double[] weights) {
        this.levels = levels;
        this.weights = weights;
        boolean unweighted = Arrays.stream(weights).allMatch(weight -> weight == 1);
        bits = Parallel.map(
                levels.size(),
                4.0 * levels.size() * weights.length,
                j -> unweighted && levels.get(j).count() > 1 && levels.get(j).count() <= MOST_LEVELS_AS_BITS
                        ? bits(levels.get(j))
                        : new long[0][]);
    }

    double[][] withoutGaps(int a, int b) {
        return Matrices.mapRows(
                Arrays.copyOf(table(a, b), levels.get(a).count()), row -> Arrays.copyOf(row, row.length - 1));
    }

    double[][] table(int a, int b) {
        Levels down = levels.get(a);
        Levels across = levels.get(b);
        double[][] table = Matrices.zeros(down.count() + 1, across.count() + 1);
        long[][] rows = bits.get(a);
        long[][] columns = bits.get(b);
        if (rows.length == 0 || columns.length == 0) {
            int[] first = down.codes();
            int[] second = across.codes();
            for (int i = 0; i < first.length; i++) {
                table[first[i]][second[i]] += weights[i];
            }
            return table;
        }
        // The last row and column in use follow from the margins.
        double[] rest = Arrays.copyOf(across.weights(), across.count() + 1);
        rest[across.count()] = weights.length - Vectors.sum(across.weights());
        for (int r = 0; r < rows.length; r++) {
            double left = down.weights()[r];
            for (int c = 0; c < columns.length; c++) {
                table[r][c] = shared(rows[r], columns[c]);
                left -= table[r][c];
            }
            table[r][columns.length] = left;
            Vectors.addScaled(rest, -1, table[r]);
        }
        table[rows.length] = rest;
        return table;
    }

    /** Leaves out the gaps or, where there is none, the last level. */
    private static long[][] bits(Levels column) {
        int[] codes = column.codes();
        long[][] bits = new long[column.count() + 1][(codes.length + Long.SIZE - 1) / Long.SIZE];
        for (int i = 0; i < codes.length; i++) {
            bits[codes[i]][i >> 6] |= 1L << i;
        }
        return Arrays.copyOf(bits, column.count() - (Vectors.sum(column.weights()) < codes.length ? 0 : 1));
    }

    private static int shared(long[] a, long[] b) {
        int count = 0;
        for (int i = 0; i < a.length; i++) {
            count += Long.bitCount(a[i] & b[i]);
        }
        return count;
    }
}
