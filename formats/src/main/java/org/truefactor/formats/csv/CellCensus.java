package org.truefactor.formats.csv;

import org.truefactor.internal.screen.CellText;

/** Counts the cells of each column and the shapes of their numbers: in the first rows of a table, or in all. */
final class CellCensus {
    private static final int FIRST_CELLS = 4000;
    private static final int FIRST_ROWS = 2;
    private static final int HABIT = 3;
    private static final Notation WHOLE_NUMBERS = new Notation(Notation.UNKNOWN, false);

    private final int usualWidth;
    private final long[] filled;

    /** For each column, by how many its numbers outnumber its words. */
    private final long[] balance;

    private final DecimalMark marks = new DecimalMark();
    private long rows;
    private long longRows;

    CellCensus(Delimited file, HeaderDetector.Found layout, long end, boolean whole) {
        usualWidth = layout.width();
        filled = new long[layout.headings().size()];
        balance = new long[filled.length];
        file.read(layout.start(), end, cells -> {
            add(cells);
            return whole || rows < FIRST_ROWS || rows * filled.length < FIRST_CELLS;
        });
    }

    DecimalMark marks() {
        return marks;
    }

    boolean isBlank(int column) {
        return filled[column] == 0;
    }

    /**
     * Whether a separator after this last column is a habit. On a lone row, or where the column has gaps, it may be a
     * gap that a stray separator has pushed out.
     */
    boolean mayTrail(int last) {
        return longRows >= HABIT && filled[last] == rows;
    }

    private void add(Cells cells) {
        int end = Math.min(filled.length, cells.lastFilled() + 1);
        rows += end > 0 ? 1 : 0;
        longRows += end > 0 && cells.count() > usualWidth ? 1 : 0;
        for (int j = 0; j < end; j++) {
            if (!Double.isNaN(cells.plainValue(j, WHOLE_NUMBERS))) {
                filled[j]++;
                balance[j]++;
                continue;
            }
            String cell = cells.stripped(j);
            NumberShape shape = NumberShape.of(cell);
            filled[j] += cell.isEmpty() ? 0 : 1;
            if (shape == NumberShape.WORD) {
                balance[j] -= CellText.isGap(cell) ? 0 : 1;
            } else if (++balance[j] > 0) {
                // Among words, 1,3 is more likely a list of choices than a sign of decimal commas.
                marks.add(shape);
            }
        }
    }
}
