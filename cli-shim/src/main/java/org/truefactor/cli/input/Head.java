package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Schema;
import org.truefactor.run.Refusal;

/** The first rows of some text, as strings: enough to tell its layout, however large it is. */
final class Head implements Cells {
    private static final int MOST_ROWS = 1000;
    private static final int ENOUGH_CELLS = 3000;
    private static final int ENOUGH_FULL_ROWS = 8;

    private final List<Row> rows = new ArrayList<>();
    private final boolean square;
    private List<String> cells = new ArrayList<>();
    private int quoted;
    private int widest;
    private int fullRows;
    private long total;
    private @Nullable Refusal fault;

    /**
     * A row with something in it.
     *
     * @param cells without spaces round them
     * @param quoted how many of them were in quotes
     */
    record Row(long line, List<String> cells, int quoted) {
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

    private Head(boolean square) {
        this.square = square;
    }

    /** Reads a bounded number of rows. A fault ends them, and is kept: another separator may read further. */
    static Head of(Delimited file, long from, long to) {
        return new Head(false).read(file, from, to);
    }

    /** Reads every row of a matrix or of loadings, but stops in what is clearly too long to be either. */
    static Head whole(Delimited file, long from) {
        return new Head(true).read(file, from, file.text().content().size());
    }

    List<Row> rows() {
        return rows;
    }

    /** The rows, unless a fault cut them short. */
    List<Row> checkedRows() {
        if (fault != null) {
            throw fault;
        }
        return rows;
    }

    /** The width of the rows that hold most of the cells. */
    static int usualWidth(List<Row> rows) {
        Map<Integer, Long> cellsByWidth = new HashMap<>();
        int usual = 0;
        long most = 0;
        for (Row row : rows) {
            long cells = cellsByWidth.getOrDefault(row.width(), 0L) + row.width();
            cellsByWidth.put(row.width(), cells);
            if (cells > most) {
                most = cells;
                usual = row.width();
            }
        }
        return usual;
    }

    @Override
    public void text(char[] chars, int from, int to, boolean inQuotes) {
        if (cells.size() > Schema.MOST_COLUMNS) {
            throw new BadRow("there are more cells than the limit of " + Schema.MOST_COLUMNS
                    + " columns. Keep fewer columns, or check that the file has line ends.");
        }
        cells.add(Notation.strip(chars, from, to));
        quoted += inQuotes ? 1 : 0;
    }

    @Override
    public boolean end(long line) {
        if (!cells.stream().allMatch(String::isEmpty)) {
            rows.add(new Row(line, cells, quoted));
            total += cells.size();
            fullRows = cells.size() > 2 * widest ? 1 : fullRows + (2 * cells.size() >= widest ? 1 : 0);
            widest = Math.max(widest, cells.size());
        }
        cells = new ArrayList<>(widest);
        quoted = 0;
        if (square && rows.size() > widest + 100_000) {
            throw new BadRow("the table is already too long to be a matrix or a table of loadings.");
        }
        return square || (rows.size() < MOST_ROWS && (total < ENOUGH_CELLS || fullRows < ENOUGH_FULL_ROWS));
    }

    private Head read(Delimited file, long from, long to) {
        try {
            file.read(from, to, false, this);
        } catch (Refusal e) {
            fault = e;
        }
        return this;
    }
}
