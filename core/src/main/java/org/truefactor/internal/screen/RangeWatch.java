package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.atomic.AtomicLongArray;
import java.util.concurrent.atomic.LongAdder;
import org.truefactor.data.Schema;
import org.truefactor.data.VariableInfo;
import org.truefactor.data.VariableInfo.Span;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** Counts the new values that are off their item's scale, or far outside what a model was fitted to. Thread safe. */
public final class RangeWatch {
    /** A value is far if it lies this many widths of the fitted range beyond it. */
    private static final double FAR = 2;

    private static final int LEAST_ROWS = 10;
    private static final Span ANY = new Span(Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, false);

    private final Schema schema;
    private final double[] least;
    private final double[] most;
    private final AtomicLongArray outside;
    private final AtomicLongArray far;
    private final LongAdder rows = new LongAdder();

    public RangeWatch(Schema schema) {
        this.schema = schema;
        least = new double[schema.size()];
        most = new double[schema.size()];
        for (int j = 0; j < least.length; j++) {
            VariableInfo info = schema.info(j);
            Span known = schema.column(j).hasLevels()
                    ? ANY
                    : info.scale().or(info::range).orElse(ANY);
            least[j] = known.least();
            most[j] = known.most();
        }
        outside = new AtomicLongArray(least.length);
        far = new AtomicLongArray(least.length);
    }

    /** Takes a row of the model's variables. */
    public void add(double[] row) {
        rows.increment();
        for (int j = 0; j < row.length; j++) {
            if (row[j] < least[j] || row[j] > most[j]) {
                outside.incrementAndGet(j);
                if (Math.max(least[j] - row[j], row[j] - most[j]) > FAR * (most[j] - least[j]) && least[j] < most[j]) {
                    far.incrementAndGet(j);
                }
            }
        }
    }

    /** Smaller units leave no value far outside, but most of them outside. */
    public List<Diagnostic> notes() {
        long seen = rows.sum();
        int[] off =
                schema.where(j -> outside.get(j) > 0 && schema.info(j).scale().isPresent());
        int[] beyond = schema.where(j -> schema.info(j).scale().isEmpty()
                && (far.get(j) > 0 || (seen >= LEAST_ROWS && outside.get(j) > 0.8 * seen)));
        List<Diagnostic> notes = new ArrayList<>();
        add(notes, "off-scale", "Values are off the answer scale of ", off);
        add(notes, "out-of-range", "Values lie far outside what the model was fitted to in ", beyond);
        return notes;
    }

    private void add(List<Diagnostic> notes, String code, String start, int[] columns) {
        if (columns.length > 0) {
            int first = columns[0];
            notes.add(Diagnostic.warning(
                            code,
                            start + schema.listed(columns) + ": " + Words.count((double) outside.get(first), "value")
                                    + " of "
                                    + schema.listed(first) + " outside " + Words.number(least[first]) + " to "
                                    + Words.number(most[first])
                                    + ". Check the units, and name any missing-value code in 'na'.")
                    .withColumns(schema.namesAt(columns)));
        }
    }
}
