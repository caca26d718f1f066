package org.truefactor.model;

import java.util.Arrays;
import java.util.List;
import java.util.function.UnaryOperator;
import org.truefactor.data.Column;

/**
 * One {@link Output} of a model: the columns that it adds, and the thread-safe function that computes them from rows
 * in the order of the model's variables. The function does not change its argument.
 */
public record Transform(List<Column> columns, UnaryOperator<double[][]> function) {
    /** Wraps a function of one row. */
    public static Transform byRow(List<Column> columns, UnaryOperator<double[]> function) {
        return new Transform(columns, rows -> {
            double[][] results = new double[rows.length][];
            Arrays.setAll(results, i -> function.apply(rows[i]));
            return results;
        });
    }
}
