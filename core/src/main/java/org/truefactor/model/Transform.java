package org.truefactor.model;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import org.truefactor.data.Column;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/**
 * One {@link Output} of a model: the columns that it adds, and the thread-safe function that computes them from rows
 * in the order of the model's variables. The function does not change its argument.
 */
public record Transform(List<Column> columns, UnaryOperator<double[][]> function) {
    /** Wraps a function that needs a workspace, made once for each block. A row with nothing observed gets NaN. */
    public static <W> Transform withWorkspace(
            List<Column> columns, Supplier<W> workspace, BiFunction<double[], W, double[]> function) {
        return new Transform(columns, rows -> {
            W own = workspace.get();
            return Matrices.mapRows(
                    rows,
                    row -> unobserved(row) ? Vectors.filled(columns.size(), Double.NaN) : function.apply(row, own));
        });
    }

    /** Whether every cell of a row is a gap. */
    public static boolean unobserved(double[] row) {
        int j = 0;
        while (j < row.length && Double.isNaN(row[j])) {
            j++;
        }
        return j == row.length;
    }
}
