package org.truefactor.data;

import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.run.Refusal;

/** Lends sparse rows in one dense array, of which each row sets and clears only its own cells. */
final class SparseParts {
    private static final int ROWS_PER_PART = 4096;

    private SparseParts() {}

    static List<Table.Part> of(int width, int[][] columns, double[][] values) {
        if (columns.length != values.length) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "There are positions for " + columns.length + " rows, but values for " + values.length + ".");
        }
        return IntStream.iterate(0, from -> from < columns.length, from -> from + ROWS_PER_PART)
                .<Table.Part>mapToObj(from -> sink -> {
                    double[] row = new double[width];
                    for (int i = from; i < Math.min(columns.length, from + ROWS_PER_PART); i++) {
                        fill(row, columns[i], values[i], i);
                        sink.acceptSparse(row, columns[i], 1);
                        for (int j : columns[i]) {
                            row[j] = 0;
                        }
                    }
                })
                .toList();
    }

    private static void fill(double[] row, int[] columns, double[] values, int index) {
        boolean sound = columns.length == values.length;
        for (int c = 0, last = -1; sound && c < columns.length; last = columns[c++]) {
            sound = columns[c] > last && columns[c] < row.length;
            if (sound) {
                row[columns[c]] = values[c];
            }
        }
        if (!sound) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "Sparse row " + (index + 1)
                            + " needs one value for each position, and positions that rise from 0 to at most "
                            + (row.length - 1) + ".");
        }
    }
}
