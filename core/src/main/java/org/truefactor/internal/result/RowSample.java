package org.truefactor.internal.result;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.data.RowSink;
import org.truefactor.data.Table;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Job;

/**
 * A bounded sample of a table's rows, drawn in one pass (Vitter's algorithm R) and the same at each reading. A table
 * that is small enough is kept whole and in order.
 *
 * @param of the rows of positive weight that it was drawn from
 */
public record RowSample(double[][] rows, double[] weights, long of) {
    private static final int MOST_CELLS = 1 << 22;

    /** Draws as many rows as about four million cells allow, but within these bounds. */
    public static RowSample of(Table table, int least, int most) {
        Reservoir reservoir = new Reservoir(
                Math.max(least, Math.min(most, MOST_CELLS / table.schema().size())));
        table.read(reservoir);
        return new RowSample(
                reservoir.kept.toArray(double[][]::new),
                Arrays.copyOf(reservoir.weights, reservoir.kept.size()),
                reservoir.seen);
    }

    private static final class Reservoir implements RowSink {
        private final Draws draws = new Draws(1, 0);
        private final List<double[]> kept = new ArrayList<>();
        private final double[] weights;
        private long seen;

        Reservoir(int size) {
            weights = new double[size];
        }

        @Override
        public void accept(double[] row, double weight) {
            if (!(weight > 0)) {
                return;
            }
            if (++seen % 256 == 0) {
                Job.check();
            }
            if (kept.size() < weights.length) {
                weights[kept.size()] = weight;
                kept.add(row.clone());
                return;
            }
            long slot = draws.source().nextLong(seen);
            if (slot < weights.length) {
                weights[(int) slot] = weight;
                System.arraycopy(row, 0, kept.get((int) slot), 0, row.length);
            }
        }
    }
}
