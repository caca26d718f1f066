package org.truefactor.cli.input;

/** Takes a file's rows cell by cell, so that no cell need become a string. */
interface Cells {
    /** Takes the next cell. The array is only lent. A fault must wait for {@link #end}, where the row is known whole. */
    void text(char[] chars, int from, int to, boolean quoted);

    default void text(String text) {
        text(text.toCharArray(), 0, text.length(), false);
    }

    /** Takes a cell that the file's own reader has parsed; NaN for a gap. */
    default void number(double value) {
        text(Double.isNaN(value) ? "" : Notation.format(value));
    }

    /** Takes a weight that the file gives the row. */
    default void weight(double weight) {}

    /**
     * Ends a row, which has no cells if the line is empty.
     *
     * @param line where it starts, counted from 1 at the start of this reading
     * @return whether to go on
     * @throws BadRow for the reader to say where
     */
    boolean end(long line);
}
