package org.truefactor.formats.csv;

import java.util.Arrays;
import java.util.BitSet;
import org.truefactor.internal.screen.CellText;

/** Counts the cells of each column and the shapes of their numbers: in the first rows of a table, or in all. */
final class CellCensus {
    private static final int FIRST_CELLS = 4000;
    private static final int FIRST_ROWS = 2;
    private static final int HABIT = 3;
    private static final int MOST_CHOICES = 40;
    private static final int RARE = 20;

    private final Delimited file;
    private final FileSyntax syntax;
    private final int usualWidth;
    private final Counts[] columns;
    private final DecimalMark marks = new DecimalMark();
    private final BitSet choiceLists = new BitSet();
    private long rows;
    private long longRows;

    /** What one column holds. */
    private static final class Counts {
        long filled;

        /** By how many its numbers outnumber its words. */
        long balance;

        /** Its largest whole number below 1000, and its least number such as 2.325, which may be thousands. */
        double largestWhole;

        double leastDoubtful = Double.POSITIVE_INFINITY;

        /** Rising lists of choices: those such as 1,3, of which some may be halves, and those such as 1,2,4. */
        long pairs;

        long halves;
        long longerLists;
        long fractions;
    }

    CellCensus(Delimited file, HeaderDetector.Found layout, long end, FileSyntax syntax, boolean whole) {
        this.file = file;
        this.syntax = syntax;
        usualWidth = layout.width();
        columns = new Counts[layout.headings().size()];
        Arrays.setAll(columns, j -> new Counts());
        file.read(layout.start(), end, cells -> {
            add(cells);
            return whole || rows < FIRST_ROWS || rows * columns.length < FIRST_CELLS;
        });
        boolean points =
                file.separator() == ',' && syntax.decimal().or(marks::shown).orElse('.') == '.';
        for (int j = 0; j < columns.length; j++) {
            Counts column = columns[j];
            boolean ticked = points
                    && column.pairs > column.halves
                    && column.largestWhole > 0
                    && column.largestWhole <= MOST_CHOICES;
            boolean lists = column.fractions == 0 && (column.longerLists > 0 || ticked);
            // Outside a platform's export a rare list is two ticks for one item, which must be refused, not cost the
            // item.
            choiceLists.set(
                    j, lists && (layout.isLabelled() || RARE * (column.pairs + column.longerLists) >= column.filled));
            marks.add(NumberShape.COMMA, lists ? 0 : column.pairs);
        }
    }

    DecimalMark marks() {
        return marks;
    }

    /**
     * With 999 beside 2.325 and no other sign, the point may well group thousands. Then this gives the other mark, so
     * that such cells are refused as ambiguous.
     */
    char likelyMark() {
        boolean grouped = marks.shown().isEmpty()
                && !file.text().isSheet()
                && Arrays.stream(columns)
                        .anyMatch(column -> column.largestWhole >= Math.max(100, 2 * column.leastDoubtful));
        return grouped ? marks.unseen() : marks.likely(file.separator());
    }

    boolean isBlank(int column) {
        return columns[column].filled == 0;
    }

    /** Whether a column lists the ticked boxes of a question, as 1,3 or 1,2,4, which are no decimals. */
    boolean listsChoices(int column) {
        return choiceLists.get(column);
    }

    /**
     * Whether a separator after this last column is a habit. On a lone row, or where the column has gaps, it may be a
     * gap that a stray separator has pushed out.
     */
    boolean mayTrail(int last) {
        return longRows >= HABIT && columns[last].filled == rows;
    }

    private void add(Cells cells) {
        int end = Math.min(columns.length, cells.lastFilled() + 1);
        rows += end > 0 ? 1 : 0;
        longRows += end > 0 && cells.count() > usualWidth ? 1 : 0;
        for (int j = 0; j < end; j++) {
            Counts column = columns[j];
            double whole = Math.abs(cells.plainValue(j, Notation.UNKNOWN));
            if (Double.isNaN(whole)) {
                add(column, cells.stripped(j));
                continue;
            }
            column.filled++;
            column.balance++;
            if (whole > column.largestWhole && whole < 1000 && !syntax.isGap(cells.text(j))) {
                column.largestWhole = whole;
            }
        }
    }

    private void add(Counts column, String cell) {
        column.filled += cell.isEmpty() ? 0 : 1;
        NumberShape shape = NumberShape.of(cell);
        int choices = choices(cell);
        column.longerLists += choices > 2 ? 1 : 0;
        if (shape == NumberShape.WORD) {
            column.balance -= CellText.isGap(cell) ? 0 : 1;
        } else if (++column.balance > 0 && choices == 2) {
            column.pairs++;
            column.halves += cell.endsWith(",5") ? 1 : 0;
        } else if (column.balance > 0) {
            marks.add(shape, 1);
            column.fractions += shape == NumberShape.WHOLE ? 0 : 1;
            if (shape == NumberShape.POINT_OR_THOUSANDS || shape == NumberShape.COMMA_OR_THOUSANDS) {
                column.leastDoubtful = Math.min(column.leastDoubtful, Math.abs(Notation.roughly(cell)));
            }
        }
    }

    /** The length of a rising list of small whole numbers; 0 for any other cell. */
    private static int choices(String cell) {
        if (cell.indexOf(',') < 0 || cell.length() > 3 * MOST_CHOICES) {
            return 0;
        }
        String[] items = cell.split(",", -1);
        int last = 0;
        for (String item : items) {
            boolean small = !item.isEmpty()
                    && item.length() <= 2
                    && item.charAt(0) > '0'
                    && item.chars().allMatch(c -> c >= '0' && c <= '9');
            int next = small ? Integer.parseInt(item) : 0;
            if (next <= last || next > MOST_CHOICES) {
                return 0;
            }
            last = next;
        }
        return items.length;
    }
}
