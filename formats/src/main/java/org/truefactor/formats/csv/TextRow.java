package org.truefactor.formats.csv;

import java.util.List;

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

    long filled() {
        return cells.stream().filter(cell -> !cell.isEmpty()).count();
    }
}
