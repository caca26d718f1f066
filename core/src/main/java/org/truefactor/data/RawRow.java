package org.truefactor.data;

import org.jspecify.annotations.Nullable;

/** One row of a {@link RawTable}. It is only lent: its reader may reuse it for the next row. */
public interface RawRow {
    /**
     * A value for each column: a number that the host or the file's reader has parsed, or the index of a declared
     * level. It is NaN for any other cell, whose {@link #text} core then reads.
     */
    double[] numbers();

    /**
     * For a row that its host stores sparsely, the rising positions outside which all {@link #numbers()} are 0.
     * Otherwise null.
     */
    default int @Nullable [] nonZero() {
        return null;
    }

    /** A cell as it is written; empty for a blank or missing one. */
    String text(int column);

    /** The weight that the host gives the row. */
    default double weight() {
        return 1;
    }

    /** Where the row is, in words that follow "On": "line 12 of data.csv", or "row Row11". */
    String place();
}
