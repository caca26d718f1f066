package org.truefactor.result;

import java.util.List;
import org.truefactor.internal.linalg.Matrices;

/** A piece of a report's section. */
public sealed interface Block {
    /** A paragraph of plain text. */
    record Note(String text) implements Block {}

    /**
     * A table of unrounded numbers. NaN is an empty cell. Renderers round, and cut a very long table.
     *
     * @param corner the heading of the row labels, such as "Variable"
     * @param summaries how many of the last columns only sum up a row, as a communality does, and so are not shaded
     */
    record Grid(
            String title,
            String corner,
            List<String> rows,
            List<String> columns,
            double[][] values,
            Style style,
            int summaries)
            implements Block {
        /** A grid without summary columns. */
        public Grid(
                String title, String corner, List<String> rows, List<String> columns, double[][] values, Style style) {
            this(title, corner, rows, columns, values, style, 0);
        }

        /** A copy. */
        @Override
        public double[][] values() {
            return Matrices.copy(values);
        }
    }

    /** Labelled values in words, such as "Rotation: oblimin". */
    record Facts(String title, List<Fact> facts) implements Block {}

    /** One line of {@link Facts}. */
    record Fact(String label, String value) {}

    /** How a grid's numbers are best shown. */
    enum Style {
        /** Loadings or correlations, mostly within -1 and 1: three decimals, and shaded where that is possible. */
        CORRELATION,
        /** Numbers of any size, rounded to suit each column. */
        GENERAL
    }
}
