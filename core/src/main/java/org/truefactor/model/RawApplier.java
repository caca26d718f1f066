package org.truefactor.model;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.model.AppendedColumns;
import org.truefactor.internal.screen.RangeWatch;
import org.truefactor.internal.screen.RowCoder;
import org.truefactor.text.Diagnostic;

/**
 * Applies a model to a host's rows. Columns are matched by name and levels by label, in any letter case, and the codes
 * that were gaps in the fit are gaps here. Thread safe.
 */
public final class RawApplier {
    private final RowCoder coder;
    private final Applier applier;
    private final List<Column> columns;
    private final RangeWatch watch;
    private final int width;

    private RawApplier(Model model, RawTable table, List<Output> outputs, String na) {
        width = model.info().variables().size();
        applier = new Applier(model, table, outputs, na);
        coder = applier.coder();
        watch = new RangeWatch(model.info().variables());
        columns = AppendedColumns.of(model, outputs, table.names());
    }

    /** Reads no row. Refuses if the table lacks one of the model's variables, or the model one of the outputs. */
    public static RawApplier of(Model model, RawTable table, List<Output> outputs) {
        return of(model, table, outputs, "");
    }

    /** As above, with further codes for a gap, written as for {@link TableOptions#NA}. */
    public static RawApplier of(Model model, RawTable table, List<Output> outputs, String na) {
        return new RawApplier(model, table, outputs, na);
    }

    /** The columns of each output in turn, under names that the table does not have. */
    public List<Column> columns() {
        return columns;
    }

    /** Where each of the model's variables stands in the table. */
    public int[] positions() {
        return coder.positions();
    }

    /** The same positions, rising, as {@link RawTable#parts} takes them. */
    public int[] wanted() {
        return Arrays.stream(positions()).sorted().toArray();
    }

    /** A fresh array of the row's values for the model's variables. Refuses a cell that is no such value. */
    public double[] read(RawRow row) {
        double[] values = coder.code(row, new double[width]);
        watch.add(values);
        return values;
    }

    /** The results for one row. */
    public double[] apply(RawRow row) {
        int[] nonZero = row.nonZero();
        double[] numbers = row.numbers();
        boolean ready =
                nonZero != null && coder.asGiven() && Arrays.stream(nonZero).allMatch(j -> Double.isFinite(numbers[j]));
        double[] results = applier.applyToBlock(new double[][] {ready ? numbers : read(row)})[0];
        // An output may be the row itself, which is only lent.
        return ready ? results.clone() : results;
    }

    /** The results for rows from {@link #read}. Many rows at once are much faster than one. */
    public double[][] apply(double[][] rows) {
        return applier.apply(rows, row -> row);
    }

    /** What the user should know of the rows read so far: their gaps, and values unlike those of the fit. */
    public List<Diagnostic> notes() {
        return Stream.concat(coder.notes().stream(), watch.notes().stream()).toList();
    }
}
