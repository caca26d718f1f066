package org.truefactor.internal.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.truefactor.data.RowSink;

/** Passes on some columns of each row. A sparse row stays sparse, if the columns keep their order. */
public final class ColumnPicker implements RowSink {
    private final int[] columns;
    private final int width;
    private final RowSink next;
    private final double[] picked;
    private final boolean inOrder;

    /** Each source column's new position, or -1; found at the first sparse row. */
    private int[] positions = new int[0];

    private boolean cleared = true;

    public ColumnPicker(int[] columns, int width, RowSink next) {
        this.columns = columns;
        this.width = width;
        this.next = next;
        picked = new double[columns.length];
        inOrder = IntStream.range(1, columns.length).allMatch(j -> columns[j] > columns[j - 1]);
    }

    @Override
    public void accept(double[] row, double weight) {
        for (int j = 0; j < columns.length; j++) {
            picked[j] = row[columns[j]];
        }
        cleared = false;
        next.accept(picked, weight);
    }

    @Override
    public void acceptSparse(double[] row, int[] nonZero, double weight) {
        if (!inOrder) {
            accept(row, weight);
            return;
        }
        if (positions.length == 0) {
            positions = new int[width];
            Arrays.fill(positions, -1);
            IntStream.range(0, columns.length).forEach(j -> positions[columns[j]] = j);
        }
        if (!cleared) {
            Arrays.fill(picked, 0);
            cleared = true;
        }
        int[] found = new int[nonZero.length];
        int count = 0;
        for (int source : nonZero) {
            if (positions[source] >= 0) {
                picked[positions[source]] = row[source];
                found[count++] = positions[source];
            }
        }
        int[] kept = Arrays.copyOf(found, count);
        next.acceptSparse(picked, kept, weight);
        for (int j : kept) {
            picked[j] = 0;
        }
    }
}
