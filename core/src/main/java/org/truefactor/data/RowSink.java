package org.truefactor.data;

/** Takes rows one at a time. */
@FunctionalInterface
public interface RowSink {
    /** Takes one row, NaN for a gap. The array is only lent: do not change it, and copy it to keep it. */
    void accept(double[] row, double weight);

    /**
     * Takes a row that is mostly zeros, so that a sink can skip them.
     *
     * @param nonZero the rising positions of all cells that may not be 0, gaps among them; also only lent
     */
    default void acceptSparse(double[] row, int[] nonZero, double weight) {
        accept(row, weight);
    }
}
