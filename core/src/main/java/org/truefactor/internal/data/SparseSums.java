package org.truefactor.internal.data;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Weights;
import org.truefactor.internal.run.Memory;

/** Gathers sparse rows, and folds them into cross-products whenever they take more room than those. */
final class SparseSums {
    /** Up to this many columns, the matrix of tall rows is cheap, and each product with it cheaper than with the rows. */
    private static final int MOST_FORMED = 1500;

    /** Each fold costs a few sweeps of the matrix, so small ones wait for more rows. */
    private static final double LEAST_FOLD = 1 << 20;

    private final int p;
    private final List<SparseRows.Row> held = new ArrayList<>();
    private @Nullable CrossProducts folded;
    private double doubles;

    SparseSums(int p) {
        this.p = p;
    }

    void add(SparseRows.Row row) {
        doubles += 1.5 * row.columns().length + 10;
        if (Memory.fits(2 * doubles)) {
            held.add(row);
        }
        if (doubles > Math.max(LEAST_FOLD, (double) p * p) && held.size() > p) {
            fold();
        }
    }

    Weights weights() {
        Weights weights =
                Weights.of(held.stream().mapToDouble(SparseRows.Row::weight).toArray());
        return folded == null ? weights : folded.weights().plus(weights);
    }

    /** Null if there was no row. */
    @Nullable
    Covariance covariance() {
        if (!held.isEmpty() && (folded != null || (p <= MOST_FORMED && held.size() > p))) {
            fold();
        }
        if (folded != null) {
            return Covariance.of(
                    folded.covariance(), folded.means(), folded.weights().n());
        }
        return held.isEmpty() ? null : rows();
    }

    private SparseCovariance rows() {
        Memory.require(2 * doubles, "Holding the table's non-zero cells");
        return SparseCovariance.of(held, p);
    }

    private void fold() {
        CrossProducts next = rows().crossProducts();
        folded = folded == null ? next : folded.merge(next);
        held.clear();
        doubles = 0;
    }
}
