package org.truefactor.formats.csv;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Vectors;

/** Tells a last row that holds the columns' sums, under any label or none. */
final class SumRow {
    private static final int MOST_COLUMNS = 200;
    private static final int FEW_ROWS = 3;

    /** Sums are shown with fewer digits than they have. */
    private static final double ROUNDING = 2e-3;

    private SumRow() {}

    /** Whether the rows between two offsets add up to this one. They are read only if it towers over the first ones. */
    static boolean fill(TextRow last, Dialect dialect, long from, long to) {
        int width = Math.min(MOST_COLUMNS, last.width());
        List<TextRow> sample = dialect.rows().stream()
                .limit(20)
                .filter(row -> !row.cells().equals(last.cells()))
                .toList();
        DecimalMark marks = new DecimalMark();
        last.cells().subList(0, width).forEach(cell -> marks.add(NumberShape.of(cell), 1));
        Notation notation = new Notation(marks.likely(dialect.file().separator()), true);
        double[] values = Vectors.of(width, j -> notation.value(last.cell(j)));
        int[] numeric =
                IntStream.range(0, width).filter(j -> Math.abs(values[j]) > 0).toArray();
        int towering = 0;
        for (int j : numeric) {
            int rivals = 0;
            for (TextRow row : sample) {
                rivals += 2 * Math.abs(notation.value(row.cell(j))) >= Math.abs(values[j]) ? 1 : 0;
            }
            // One rival may be a number in the header.
            towering += rivals <= 1 ? 1 : 0;
        }
        if (towering < Math.max(2, numeric.length / 3)) {
            return false;
        }
        if (dialect.file().rowStart(from, to) != to) {
            return false; // The last line of a quoted cell may look like anything.
        }
        double[] sums = new double[width];
        long[] rows = {0};
        dialect.file().read(from, to, cells -> {
            rows[0] += cells.lastFilled() < 0 ? 0 : 1;
            for (int j : numeric) {
                double value = notation.value(cells.stripped(j));
                sums[j] += Double.isNaN(value) ? 0 : value;
            }
            return true;
        });
        long matching = Arrays.stream(numeric)
                .filter(j -> Math.abs(sums[j] - values[j]) <= ROUNDING * Math.abs(values[j]))
                .count();
        return rows[0] > FEW_ROWS && matching >= 2 && 2 * matching > numeric.length;
    }
}
