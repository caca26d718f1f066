package org.truefactor.knime.plain;

/** One row of a KNIME table. */
public interface Cells {
    String key();

    /** The value of a numeric column; NaN for a missing cell. */
    double number(int column);

    /** The text of any column; empty for a missing cell. */
    String text(int column);
}
