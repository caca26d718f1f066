package org.truefactor.cli.input;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Vectors;

/** Tells a last row that holds the columns' sums, under any label or none. */
final class Sums implements Cells {
    private static final int MOST_COLUMNS = 200;
    private static final int FEW_ROWS = 3;

    /** Sums are shown with fewer digits than they have. */
    private static final double ROUNDING = 2e-3;

    private final Notation notation;
    private final double[] sums;
    private int column;
    private long rows;

    private Sums(Notation notation, int width) {
        this.notation = notation;
        sums = new double[width];
    }

    /** Whether the rows between two offsets add up to this one. They are read only if it towers over the first ones. */
    static boolean fill(Head.Row last, Dialect dialect, long from, long to) {
        int width = Math.min(MOST_COLUMNS, last.width());
        List<Head.Row> sample = dialect.rows().stream()
                .limit(20)
                .filter(row -> !row.cells().equals(last.cells()))
                .toList();
        DecimalMark marks = new DecimalMark();
        last.cells().subList(0, width).forEach(cell -> marks.add(NumberShape.of(cell)));
        Notation notation = marks.lenient(dialect.file().separator());
        double[] values = Vectors.of(width, j -> notation.value(last.cell(j)));
        int[] numeric =
                IntStream.range(0, width).filter(j -> Math.abs(values[j]) > 0).toArray();
        int towering = 0;
        for (int j : numeric) {
            int rivals = 0;
            for (Head.Row row : sample) {
                rivals += 2 * Math.abs(notation.value(row.cell(j))) >= Math.abs(values[j]) ? 1 : 0;
            }
            // One rival may be a number in the header.
            towering += rivals <= 1 ? 1 : 0;
        }
        if (towering < Math.max(2, numeric.length / 3)) {
            return false;
        }
        Sums sums = new Sums(notation, width);
        try {
            dialect.file().read(from, to, true, sums);
        } catch (Misjudged insideQuotes) {
            return false;
        }
        long matching = Arrays.stream(numeric)
                .filter(j -> Math.abs(sums.sums[j] - values[j]) <= ROUNDING * Math.abs(values[j]))
                .count();
        return sums.rows > FEW_ROWS && matching >= 2 && 2 * matching > numeric.length;
    }

    @Override
    public void text(char[] chars, int from, int to, boolean quoted) {
        int j = column++;
        int first = Notation.firstVisible(chars, from, to);
        int end = Notation.afterVisible(chars, first, to);
        if (j < sums.length && NumberShape.of(chars, first, end) != NumberShape.WORD) {
            double value = notation.value(chars, first, end);
            sums[j] += Double.isNaN(value) ? 0 : value;
        }
    }

    @Override
    public boolean end(long line) {
        rows += column > 0 ? 1 : 0;
        column = 0;
        return true;
    }
}
