package org.truefactor.internal.result;

import java.util.Arrays;
import java.util.function.ObjLongConsumer;
import org.truefactor.data.Table;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Job;

/**
 * A bounded sample of a table's rows, drawn in one pass (Vitter's algorithm R) and the same at each reading. A table
 * that is small enough is kept whole and in order.
 *
 * @param positions where each row stands in the table, from 0
 * @param of the rows of positive weight that it was drawn from
 */
public record RowSample(double[][] rows, double[] weights, long[] positions, long of) {
    private static final int MOST_CELLS = 1 << 22;

    /** Draws as many rows as about four million cells allow, but within these bounds. */
    public static RowSample of(Table table, int least, int most) {
        return of(table, least, most, (row, position) -> {});
    }

    /** The same pass also lends each row of positive weight, with its position, to an observer. */
    static RowSample of(Table table, int least, int most, ObjLongConsumer<double[]> observer) {
        double[] weights = new double
                [Math.max(least, Math.min(most, MOST_CELLS / table.schema().size()))];
        double[][] rows = new double[weights.length][];
        long[] positions = new long[weights.length];
        Draws draws = new Draws(1, 0);
        long[] read = {0};
        long[] seen = {0};
        table.read((row, weight) -> {
            if (weight > 0) {
                observer.accept(row, read[0]);
                long slot =
                        ++seen[0] <= rows.length ? seen[0] - 1 : draws.source().nextLong(seen[0]);
                if (slot < rows.length) {
                    rows[(int) slot] = row.clone();
                    weights[(int) slot] = weight;
                    positions[(int) slot] = read[0];
                }
            }
            if (++read[0] % 256 == 0) {
                Job.check();
            }
        });
        int count = (int) Math.min(rows.length, seen[0]);
        return new RowSample(
                Arrays.copyOf(rows, count), Arrays.copyOf(weights, count), Arrays.copyOf(positions, count), seen[0]);
    }
}
