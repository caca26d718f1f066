package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.truefactor.data.Moments;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** A correlation or covariance matrix: whole or one triangle, as programs save it or as journals print it. */
public final class MatrixFile {
    private static final int MOST_ROWS_ABOVE = 3;
    private static final int CORNER = 5;
    private static final int MOST_PRINTED_BYTES = 1 << 18;

    /** With SPSS's p-values and counts, a variable takes three rows. */
    private static final int ROWS_PER_VARIABLE = 3;

    private MatrixFile() {}

    /**
     * Reads a matrix that came from this many rows. Only as much is taken off as is needed to leave a matrix, since a
     * variable may be named N or SD.
     *
     * @param choice gives the positions to keep, among the variables' names
     */
    public static Moments read(Dialect dialect, FileSyntax syntax, long rows, Function<List<String>, int[]> choice) {
        List<TextRow> table = FirstRows.whole(dialect.file(), dialect.start()).checkedRows();
        Set<String> dropped = new LinkedHashSet<>();
        for (int step = 0; ; step++) {
            try {
                Moments moments = moments(NumberGrid.of(table, dialect, syntax, true), step > 0, rows, choice);
                return dropped.isEmpty()
                        ? moments
                        : moments.withNotes(List.of(Diagnostic.note(
                                "matrix-summaries",
                                "Not read, being no part of the matrix: " + Words.list(List.copyOf(dropped)) + ".")));
            } catch (Refusal refusal) {
                table = step == 0 ? JournalMatrix.plain(table) : JournalMatrix.withoutSummaries(table, dropped);
                if (step == 2 || table.isEmpty() || refusal.code() == Refusal.Code.UNKNOWN_COLUMN) {
                    throw refusal;
                }
            }
        }
    }

    /** Whether the first numbers are symmetric or a triangle, and could be correlations or covariances, in a square table. */
    public static boolean resembles(Dialect dialect) {
        List<TextRow> rows = dialect.rows();
        int widest = rows.stream().mapToInt(TextRow::width).max().orElse(0);
        if (rows.size() > ROWS_PER_VARIABLE * (widest + MOST_ROWS_ABOVE)) {
            return false;
        }
        List<TextRow> start = rows.stream()
                .limit(ROWS_PER_VARIABLE * (CORNER + MOST_ROWS_ABOVE))
                .map(row -> row.with(j -> j < 3 * CORNER, cell -> cell))
                .filter(row -> row.filled(row.width()) > 0)
                .toList();
        return (rows.size() <= widest + MOST_ROWS_ABOVE && hasCorner(start))
                || (dialect.file().text().content().size() < MOST_PRINTED_BYTES
                        && hasCorner(JournalMatrix.withoutSummaries(JournalMatrix.plain(start), new HashSet<>())));
    }

    /** Takes whether the table was dressed as a journal's, whose diagonal may hold reliabilities. */
    private static Moments moments(NumberGrid grid, boolean printed, long rows, Function<List<String>, int[]> choice) {
        double[][] given = grid.values();
        int columns = given[0].length;
        boolean lower = isBlank(given, true);
        // Journals leave out the last column, and sometimes the first row, which hold only the diagonal.
        if (columns != given.length && !(lower && columns == given.length - 1)) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "A correlation or covariance matrix is square, but this one has " + Words.count(given.length, "row")
                            + " and "
                            + Words.count(columns, "column")
                            + " of numbers. Remove any other rows and columns, or leave out --matrix if these are the data.");
        }
        int shift = lower && columns == given.length && lacksDiagonal(grid) ? 1 : 0;
        int p = given.length + shift;
        boolean triangle = p > 1 && (lower || isBlank(given, false));
        double[][] values = Matrices.of(p, p, (i, j) -> {
            boolean mirrored = triangle && (i < j) == lower;
            int row = (mirrored ? j : i) - shift;
            int column = mirrored ? i : j;
            return row < 0 || column >= columns ? Double.NaN : given[row][column];
        });
        List<Diagnostic> notes = new ArrayList<>(grid.notes());
        if (triangle) {
            notes.add(Diagnostic.note(
                    "triangle", "Completed the matrix from its " + (lower ? "lower" : "upper") + " triangle."));
        }
        double[] diagonal = Vectors.of(p, j -> values[j][j]);
        boolean blank = Arrays.stream(diagonal).anyMatch(Double::isNaN)
                && Arrays.stream(diagonal).allMatch(value -> value == 1 || Double.isNaN(value));
        boolean reliabilities = triangle
                && Arrays.stream(diagonal).allMatch(value -> Double.isNaN(value) || (value > 0.5 && value <= 1))
                && Arrays.stream(diagonal).anyMatch(value -> value < 1);
        if (blank || (reliabilities && printed)) {
            notes.add(new Diagnostic(
                    "unit-diagonal",
                    "Put the ones of a correlation matrix on the diagonal, "
                            + (blank ? "where it has no number." : "in place of what look like reliabilities."),
                    !blank));
            IntStream.range(0, p).forEach(j -> values[j][j] = 1);
        } else if (reliabilities) {
            notes.add(Diagnostic.warning(
                    "covariance-diagonal",
                    "Read the triangle as covariances. If its diagonal holds"
                            + " reliabilities or the roots of AVE, these results are wrong: put ones there."));
        }
        List<String> names = names(grid, p);
        int[] chosen = choice.apply(names);
        if (chosen.length == 0) {
            throw new Refusal(Refusal.Code.NO_VARIABLES, "No column is left to analyse.");
        }
        return Moments.ofMatrix(
                        Arrays.stream(chosen).mapToObj(names::get).toList(), Matrices.select(values, chosen), rows)
                .withNotes(notes);
    }

    /** Whether a lower triangle starts with the second variable: by its names, or as its diagonal cannot be variances. */
    private static boolean lacksDiagonal(NumberGrid grid) {
        double[][] values = grid.values();
        if (grid.isHeaded()
                && grid.columns().size() > 1
                && !grid.rows().isEmpty()
                && !NumberShape.isNumber(grid.columns().get(1))) {
            return grid.rows().get(0).equals(grid.columns().get(1));
        }
        boolean impossible = false;
        for (int i = 0; i < values.length; i++) {
            for (int j = 0; j <= i; j++) {
                if (!(Math.abs(values[i][j]) < 1)) {
                    return false;
                }
                impossible |= !(Math.abs(values[i][j]) <= 1.000001 * Math.sqrt(values[i][i]) * Math.sqrt(values[j][j]));
            }
        }
        return impossible;
    }

    private static boolean hasCorner(List<TextRow> rows) {
        int widest = rows.stream().mapToInt(TextRow::width).max().orElse(0);
        for (int top = 0; top <= MOST_ROWS_ABOVE; top++) {
            for (int left = 0; left < 2; left++) {
                int columns = widest - left == 2 && rows.size() - top == 3 ? 3 : widest - left;
                int size = Math.min(CORNER, Math.min(rows.size() - top, columns));
                List<TextRow> below = rows.subList(Math.min(top, rows.size()), rows.size());
                int from = left;
                if (size >= 3
                        && isCorner(Matrices.of(
                                size,
                                size,
                                (i, j) -> Notation.roughly(below.get(i).cell(from + j))))) {
                    return true;
                }
            }
        }
        return false;
    }

    private static boolean isCorner(double[][] corner) {
        boolean lower = isBlank(corner, true);
        boolean upper = isBlank(corner, false);
        boolean related = false;
        for (int i = 0; i < corner.length; i++) {
            for (int j = 0; j < i; j++) {
                double cell = upper ? corner[j][i] : corner[i][j];
                double bound = Math.sqrt(corner[i][i]) * Math.sqrt(corner[j][j]);
                // The diagonal may be blank or, in a triangle, absent.
                double larger = Math.max(Math.abs(corner[i][i]), Math.abs(corner[j][j]));
                bound = Double.isNaN(larger) || (larger < 1 && (lower || upper)) ? 1 : bound;
                if (!(Math.abs(cell) < bound && (lower || upper || Math.abs(cell - corner[j][i]) <= 1e-6 * bound))) {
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
        boolean worded = grid.isHeaded() && (rows.isEmpty() || !columns.stream().allMatch(NumberShape::isNumber));
        List<String> names = new ArrayList<>();
        for (int j = 0; j < p; j++) {
            int row = j - (p - rows.size());
            names.add(worded && j < columns.size() ? columns.get(j) : row >= 0 ? rows.get(row) : "V" + (j + 1));
        }
        return JournalMatrix.unnumbered(names);
    }

    private static boolean isBlank(double[][] values, boolean above) {
        return IntStream.range(0, values.length)
                .allMatch(i -> IntStream.range(0, values[i].length)
                        .allMatch(j -> i == j || (j > i) != above || Double.isNaN(values[i][j])));
    }
}
