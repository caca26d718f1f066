package org.truefactor.data;

/** Takes rows one at a time. */
@FunctionalInterface
public interface RowSink {
    /** Takes one row, NaN for a gap. The array is only lent: do not change it, and copy it to keep it. */
    void accept(double[] row, double weight);
}
