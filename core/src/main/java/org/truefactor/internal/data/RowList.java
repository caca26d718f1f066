package org.truefactor.internal.data;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.data.RowSink;
import org.truefactor.internal.run.Memory;

/** Keeps copies of rows, for as long as they fit the heap. */
final class RowList implements RowSink {
    private final List<double[]> rows = new ArrayList<>();
    private double[] weights = new double[16];

    @Override
    public void accept(double[] row, double weight) {
        adopt(row.clone(), weight);
    }

    /** Keeps the array itself. */
    void adopt(double[] row, double weight) {
        int size = rows.size();
        if (size == weights.length) {
            weights = Arrays.copyOf(weights, 2 * size);
        }
        if (size % (1 + (1 << 16) / (row.length + 1)) == 0) {
            // Fits work on a scaled copy, so the rows may fill only half of the heap.
            Memory.require(2.0 * size * (row.length + 4), "This method holds its rows in memory, and so");
        }
        weights[size] = weight;
        rows.add(row);
    }

    /** Hands the arrays themselves over, and forgets them. */
    void drainTo(RowSink owner) {
        for (int i = 0; i < rows.size(); i++) {
            owner.accept(rows.get(i), weights[i]);
        }
        rows.clear();
    }

    void clear() {
        rows.clear();
    }

    int size() {
        return rows.size();
    }

    double[][] rows() {
        return rows.toArray(double[][]::new);
    }

    double[] weights() {
        return Arrays.copyOf(weights, rows.size());
    }
}
