package org.truefactor.internal.data;

import org.truefactor.data.RowSink;
import org.truefactor.internal.linalg.Matrices;

/**
 * Copies lent rows into a block, and passes them on once it is full. Copying many rows in a run overlaps their cache
 * misses, which working on each in turn does not.
 */
final class RowBuffer implements RowSink {
    private final double[][] rows;
    private final double[] weights;
    private final RowSink next;
    private final Runnable afterBlock;
    private int filled;

    /** The next sink may keep and change its rows until {@code afterBlock} has run. */
    RowBuffer(int size, RowSink next, Runnable afterBlock) {
        rows = Matrices.zeros(size, 0);
        weights = new double[size];
        this.next = next;
        this.afterBlock = afterBlock;
    }

    @Override
    public void accept(double[] row, double weight) {
        if (rows[filled].length != row.length) {
            rows[filled] = new double[row.length];
        }
        System.arraycopy(row, 0, rows[filled], 0, row.length);
        weights[filled++] = weight;
        if (filled == rows.length) {
            flush();
        }
    }

    void flush() {
        for (int i = 0; i < filled; i++) {
            next.accept(rows[i], weights[i]);
        }
        filled = 0;
        afterBlock.run();
    }
}
