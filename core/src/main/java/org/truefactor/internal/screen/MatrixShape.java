package org.truefactor.internal.screen;

import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.text.Diagnostic;

/** Warns of a correlation matrix that a host has loaded as rows, perhaps with means and deviations beside or below it. */
final class MatrixShape {
    private static final int MOST_EXTRA = 3;
    private static final int LEAST_SIZE = 4;

    private MatrixShape() {}

    static List<Diagnostic> in(TableProfile profile) {
        int n = profile.rows.length;
        int p = profile.schema.size();
        boolean matrix = profile.complete()
                && Math.abs(n - p) <= MOST_EXTRA
                && IntStream.rangeClosed(0, MOST_EXTRA)
                        .anyMatch(first ->
                                startsAt(profile.rows, first, Math.max(LEAST_SIZE, Math.max(n, p) - MOST_EXTRA)));
        return matrix
                ? List.of(
                        Diagnostic.warning(
                                "matrix-as-rows",
                                "The table looks like a correlation matrix, but was analysed as rows of data. If it is one, these results are wrong: give it to the command line as a matrix."))
                : List.of();
    }

    private static boolean startsAt(double[][] rows, int first, int size) {
        return rows.length >= size
                && rows[0].length >= first + size
                && IntStream.range(0, size)
                        .allMatch(i -> rows[i][first + i] == 1
                                && IntStream.range(0, size)
                                        .noneMatch(j -> j != i && Math.abs(rows[i][first + j]) >= 1));
    }
}
