package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.truefactor.run.Refusal;

/** The first rows of some text, as strings: enough to tell its layout, however large it is. */
final class FirstRows {
    private static final int MOST_ROWS = 1000;
    private static final int ENOUGH_CELLS = 3000;
    private static final int ENOUGH_FULL_ROWS = 8;

    private final List<TextRow> rows = new ArrayList<>();
    private final boolean square;
    private int widest;
    private int fullRows;
    private long total;
    private boolean more = true;
    private @Nullable Refusal fault;

    private FirstRows(Delimited file, long from, long to, boolean square) {
        this.square = square;
        try {
            file.read(from, to, cells -> add(cells, file, from));
        } catch (Refusal e) {
            fault = e;
        }
    }

    /** Reads a bounded number of rows. A fault ends them, and is kept: another separator may read further. */
    static FirstRows of(Delimited file, long from, long to) {
        return new FirstRows(file, from, to, false);
    }

    /** Reads every row of a matrix or of loadings, but stops in what is clearly too long to be either. */
    static FirstRows whole(Delimited file, long from) {
        return new FirstRows(file, from, file.text().content().size(), true);
    }

    List<TextRow> rows() {
        return rows;
    }

    /** Whether the rows reach to the end. */
    boolean isWhole() {
        return more && fault == null;
    }

    /** The rows, unless a fault cut them short. */
    List<TextRow> checkedRows() {
        if (fault != null) {
            throw fault;
        }
        return rows;
    }

    /** The width of the rows that hold most of the cells. */
    static int usualWidth(List<TextRow> rows) {
        Map<Integer, Integer> cells = new LinkedHashMap<>();
        rows.forEach(row -> cells.merge(row.width(), row.width(), Integer::sum));
        return rows.isEmpty()
                ? 0
                : Collections.max(cells.entrySet(), Map.Entry.comparingByValue())
                        .getKey();
    }

    private boolean add(Cells cells, Delimited file, long from) {
        int width = cells.count();
        if (cells.lastFilled() >= 0) {
            List<String> texts = new ArrayList<>(width);
            for (int j = 0; j < width; j++) {
                texts.add(cells.stripped(j));
            }
            rows.add(new TextRow(cells.line(), texts, cells.quoted()));
            total += width;
            fullRows = width > 2 * widest ? 1 : fullRows + (2 * width >= widest ? 1 : 0);
            widest = Math.max(widest, width);
        }
        if (square && rows.size() > widest + 100_000) {
            throw file.refusal(
                    Refusal.Code.TOO_LARGE,
                    from,
                    cells.line(),
                    "the table is already too long to be a matrix or a table of loadings.");
        }
        more = square || (rows.size() < MOST_ROWS && (total < ENOUGH_CELLS || fullRows < ENOUGH_FULL_ROWS));
        return more;
    }
}
