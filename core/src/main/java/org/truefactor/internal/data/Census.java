package org.truefactor.internal.data;

import java.util.Arrays;
import org.apache.commons.numbers.combinatorics.Factorial;
import org.truefactor.data.RowSink;
import org.truefactor.data.Schema;
import org.truefactor.data.Weights;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** Checks rows as they pass, and counts their gaps and the columns that could be identifiers. */
public final class Census {
    /** Beyond these the squares of weights overflow or vanish. */
    private static final double LEAST_WEIGHT = 1e-100;

    private static final double MOST_WEIGHT = 1e100;

    private final Schema schema;
    private final long[] gaps;
    private final int[] rising;
    private final double[] first;
    private final double[] last;
    private int stillRising;
    private long rows;
    private long incomplete;
    private long empty;
    private Weights partial = Weights.NONE;

    public Census(Schema schema) {
        this.schema = schema;
        gaps = new long[schema.size()];
        rising = new int[gaps.length];
        Arrays.setAll(rising, j -> j);
        stillRising = rising.length;
        first = Vectors.filled(gaps.length, Double.POSITIVE_INFINITY);
        last = Vectors.filled(gaps.length, Double.NEGATIVE_INFINITY);
    }

    /** Passes on the rows of positive weight: complete ones always, and others with something observed if asked. */
    RowSink before(RowSink sink, boolean withGaps) {
        return (row, weight) -> {
            if (admit(row, weight)) {
                int missing = Vectors.finite(row) ? 0 : countGaps(row);
                if (missing > 0 && missing < row.length) {
                    partial = partial.plus(Weights.of(new double[] {weight}));
                }
                if (missing == 0 || (withGaps && missing < row.length)) {
                    sink.accept(row, weight);
                }
            }
        };
    }

    /** Adds the census of the rows that follow. */
    void append(Census next) {
        if (next.rows == 0) {
            return;
        }
        int kept = 0;
        for (int c = 0; c < stillRising; c++) {
            int j = rising[c];
            if (Arrays.binarySearch(next.rising, 0, next.stillRising, j) >= 0 && next.first[j] > last[j]) {
                last[j] = Math.max(last[j], next.last[j]);
                rising[kept++] = j;
            }
        }
        stillRising = kept;
        if (next.incomplete > 0) {
            Arrays.setAll(gaps, j -> gaps[j] + next.gaps[j]);
        }
        rows += next.rows;
        incomplete += next.incomplete;
        empty += next.empty;
        partial = partial.plus(next.partial);
    }

    /** The rows of positive weight. */
    long rows() {
        return rows;
    }

    /** The rows with a gap, the empty ones among them. */
    public long incomplete() {
        return incomplete;
    }

    /** The weights of the rows with a gap and something observed. */
    Weights partial() {
        return partial;
    }

    long empty() {
        return empty;
    }

    long gaps(int column) {
        return gaps[column];
    }

    /** Numeric columns of whole numbers that rise strictly, in a table so long that chance (1 in n!) cannot explain it. */
    public int[] identifiers() {
        return Arrays.stream(rising, 0, stillRising)
                .filter(j -> !schema.column(j).hasLevels()
                        && Factorial.doubleValue((int) Math.min(20, rows - gaps[j])) > 1000.0 * gaps.length)
                .toArray();
    }

    private boolean admit(double[] row, double weight) {
        if (row.length != gaps.length) {
            throw new Refusal(
                    Refusal.Code.MALFORMED,
                    "A row has " + Words.count(row.length, "value") + ", but the table has "
                            + Words.count(gaps.length, "column") + ".");
        }
        if (!(weight >= LEAST_WEIGHT && weight <= MOST_WEIGHT)) {
            if (weight == 0) {
                return false;
            }
            throw new Refusal(
                    Refusal.Code.INVALID_VALUE,
                    "A row has the " + (weight < 0 ? "negative " : "") + "weight " + Words.number(weight)
                            + ". A weight must be 0, or from 1e-100 to 1e100: correct it or remove the row.");
        }
        int kept = 0;
        for (int c = 0; c < stillRising; c++) {
            int j = rising[c];
            if (Double.isNaN(row[j])) {
                rising[kept++] = j;
            } else if (row[j] == Math.rint(row[j]) && row[j] > last[j]) {
                first[j] = Math.min(first[j], row[j]);
                last[j] = row[j];
                rising[kept++] = j;
            }
        }
        stillRising = kept;
        if (++rows % 64 == 0) {
            Job.check();
        }
        return true;
    }

    private int countGaps(double[] row) {
        int missing = 0;
        for (int j = 0; j < row.length; j++) {
            if (Double.isNaN(row[j])) {
                gaps[j]++;
                missing++;
            } else if (Double.isInfinite(row[j])) {
                throw new Refusal(
                                Refusal.Code.INVALID_VALUE,
                                "The column " + schema.column(j).name()
                                        + " has an infinite value. Correct it, or mark it as missing.")
                        .withColumns(schema.namesAt(j));
            }
        }
        incomplete++;
        empty += missing == row.length ? 1 : 0;
        return missing;
    }
}
