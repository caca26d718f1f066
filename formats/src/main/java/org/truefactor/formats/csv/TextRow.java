package org.truefactor.formats.csv;

import java.util.Collections;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/**
 * A row with something in it, as strings.
 *
 * @param cells without spaces round them
 * @param quoted how many of them were in quotes
 */
record TextRow(long line, List<String> cells, int quoted) {
    String cell(int column) {
        return column < cells.size() ? cells.get(column) : "";
    }

    int width() {
        return cells.size();
    }

    /** The position of the first cell that is not empty. */
    int firstFilled() {
        int column = 0;
        while (cells.get(column).isEmpty()) {
            column++;
        }
        return column;
    }

    /** Keeps some columns, and rewrites their cells. */
    TextRow with(IntPredicate kept, UnaryOperator<String> rewrite) {
        return new TextRow(
                line,
                IntStream.range(0, width())
                        .filter(kept)
                        .mapToObj(cells::get)
                        .map(rewrite)
                        .toList(),
                quoted);
    }

    /** How many of the first cells are not empty. */
    int filled(int most) {
        List<String> first = cells.subList(0, Math.min(most, width()));
        return first.size() - Collections.frequency(first, "");
    }
}
