package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Moments;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** A correlation or covariance matrix: whole, or one triangle with its diagonal. */
public final class MatrixFile {
    private static final int MOST_ROWS_ABOVE = 3;
    private static final int CORNER = 5;

    private MatrixFile() {}

    /**
     * Reads a matrix that came from this many rows.
     *
     * @param choice gives the positions to keep, among the variables' names
     */
    public static Moments read(Dialect dialect, FileSyntax syntax, long rows, Function<List<String>, int[]> choice) {
        NumberGrid grid = NumberGrid.of(dialect, syntax, true);
        double[][] values = grid.values();
        int p = values.length;
        if (values[0].length != p) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "A correlation or covariance matrix is square, but this one has " + Words.count(p, "row")
                            + " and " + Words.count(values[0].length, "column")
                            + " of numbers. A triangle needs its diagonal."
                            + " Remove any means and standard deviations, or leave out --matrix if these are the data.");
        }
        List<String> names = names(grid, p);
        List<Diagnostic> notes = new ArrayList<>(grid.notes());
        boolean lower = isBlank(values, true);
        if (p > 1 && (lower || isBlank(values, false))) {
            notes.add(Diagnostic.note(
                    "triangle", "Completed the matrix from its " + (lower ? "lower" : "upper") + " triangle."));
            for (int i = 0; i < p; i++) {
                for (int j = 0; j < i; j++) {
                    values[i][j] = lower ? values[i][j] : values[j][i];
                    values[j][i] = values[i][j];
                }
            }
        }
        // Papers print dashes for the ones of a correlation matrix.
        if (IntStream.range(0, p).allMatch(j -> Double.isNaN(values[j][j]))) {
            notes.add(
                    Diagnostic.note("unit-diagonal", "Took the blank diagonal for the ones of a correlation matrix."));
            IntStream.range(0, p).forEach(j -> values[j][j] = 1);
        }
        int[] chosen = choice.apply(names);
        if (chosen.length == 0) {
            throw new Refusal(Refusal.Code.NO_VARIABLES, "No column is left to analyse.");
        }
        return Moments.ofMatrix(
                        Arrays.stream(chosen).mapToObj(names::get).toList(), Matrices.select(values, chosen), rows)
                .withNotes(notes);
    }

    /** Whether the first numbers are symmetric or a triangle, with the largest on the diagonal, in a square table. */
    public static boolean resembles(Dialect dialect) {
        List<TextRow> rows = dialect.rows();
        int widest = rows.stream().mapToInt(TextRow::width).max().orElse(0);
        if (rows.size() > widest + MOST_ROWS_ABOVE) {
            return false;
        }
        for (int top = 0; top <= MOST_ROWS_ABOVE; top++) {
            for (int left = 0; left < 2; left++) {
                int size = Math.min(CORNER, Math.min(rows.size() - top, widest - left));
                if (size >= 3 && isCorner(corner(rows, top, left, size))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static double[][] corner(List<TextRow> rows, int top, int left, int size) {
        return Matrices.of(
                size, size, (i, j) -> Notation.roughly(rows.get(top + i).cell(left + j)));
    }

    private static boolean isCorner(double[][] corner) {
        boolean triangle = isBlank(corner, true);
        boolean related = false;
        for (int i = 0; i < corner.length; i++) {
            for (int j = 0; j < i; j++) {
                double cell = corner[i][j];
                double bound = Math.sqrt(corner[i][i]) * Math.sqrt(corner[j][j]);
                if (!(Math.abs(cell) < bound && (triangle || Math.abs(cell - corner[j][i]) <= 1e-6 * bound))) {
                    return false;
                }
                related |= cell != 0;
            }
        }
        return related;
    }

    private static List<String> names(NumberGrid grid, int p) {
        List<String> columns = grid.columns();
        List<String> rows = grid.rows();
        if (!rows.equals(columns) && Set.copyOf(rows).equals(Set.copyOf(columns))) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "The matrix lists its rows in another order than its columns. Put both in the same order.");
        }
        if (grid.isHeaded() && (rows.isEmpty() || !columns.stream().allMatch(NumberShape::isNumber))) {
            return columns;
        }
        return rows.isEmpty()
                ? Column.numbered("V", p).stream().map(Column::name).toList()
                : rows;
    }

    private static boolean isBlank(double[][] values, boolean above) {
        return IntStream.range(0, values.length)
                .allMatch(i -> IntStream.range(0, i).allMatch(j -> Double.isNaN(above ? values[j][i] : values[i][j])));
    }
}
