package org.truefactor.result;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.data.RowSink;
import org.truefactor.data.Table;
import org.truefactor.run.Draws;
import org.truefactor.run.Job;

/**
 * A bounded sample of a table's rows, drawn in one pass (Vitter's algorithm R) and the same at each reading.
 *
 * @param of the rows of positive weight that it was drawn from
 * @param weighted whether any of them has a weight other than 1
 */
record RowSample(double[][] rows, long of, boolean weighted) {
    private static final int MOST_ROWS = 1500;
    private static final int LEAST_ROWS = 20;
    private static final int MOST_CELLS = 1 << 22;

    static RowSample of(Table table) {
        Reservoir reservoir = new Reservoir(Math.max(
                LEAST_ROWS, Math.min(MOST_ROWS, MOST_CELLS / table.schema().size())));
        table.read(reservoir);
        return new RowSample(reservoir.kept.toArray(double[][]::new), reservoir.seen, reservoir.weighted);
    }

    /** Says, for a caption, what a point is. */
    String described() {
        return (rows.length < of
                        ? "Each point is one of a random " + rows.length + " of the " + of + " rows"
                        : "Each point is a row")
                + (weighted ? ", whatever its weight." : ".");
    }

    private static final class Reservoir implements RowSink {
        private final Draws draws = new Draws(1, 0);
        private final List<double[]> kept = new ArrayList<>();
        private final int size;
        private long seen;
        private boolean weighted;

        Reservoir(int size) {
            this.size = size;
        }

        @Override
        public void accept(double[] row, double weight) {
            if (!(weight > 0)) {
                return;
            }
            weighted |= weight != 1;
            if (++seen % 256 == 0) {
                Job.check();
            }
            if (kept.size() < size) {
                kept.add(row.clone());
                return;
            }
            long slot = draws.source().nextLong(seen);
            if (slot < size) {
                System.arraycopy(row, 0, kept.get((int) slot), 0, row.length);
            }
        }
    }
}
