package org.truefactor.knime.plain;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiConsumer;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.model.AppendedColumns;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;

/** Applies a model to the rows of one KNIME table, in batches. */
public final class RowApplier {
    private static final int MOST_BATCH_CELLS = 1 << 19;
    private static final int MOST_BATCH_ROWS = 4096;

    private final RowCoder coder;
    private final Applier applier;
    private final List<Column> columns;
    private final int batchRows;

    /** Refuses a table that lacks one of the model's variables, and a model that lacks one of the outputs. */
    public RowApplier(Model model, List<Heading> headings, List<Output> outputs) {
        Schema variables = model.info().variables();
        Schema source = Schema.of(headings.stream()
                .filter(heading -> variables.indexOf(heading.name()) >= 0)
                .map(heading -> asRead(heading, variables.column(variables.indexOf(heading.name()))))
                .toList());
        applier = Applier.of(model, source, outputs);
        coder = new RowCoder(headings, source);
        columns = AppendedColumns.of(model, outputs, Heading.names(headings));
        batchRows = Math.max(1, Math.min(MOST_BATCH_ROWS, MOST_BATCH_CELLS / (headings.size() + columns.size())));
    }

    /** The new columns, under names that the table does not have. */
    public List<Column> columns() {
        return columns;
    }

    /** The columns of the table that the model reads. */
    public int[] positions() {
        return coder.positions();
    }

    /** Starts a pass over the rows. The sink gets each row with its new values, in order. */
    public <R extends Cells> Pass<R> pass(BiConsumer<R, double[]> sink) {
        return new Pass<>(sink);
    }

    private static Column asRead(Heading heading, Column variable) {
        boolean numbers = heading.type() == Heading.Type.NUMBER || (heading.numeric() && !variable.hasLevels());
        return numbers ? Column.numeric(heading.name()) : Column.nominal(heading.name(), variable.levels());
    }

    /** Holds rows until a batch is full. */
    public final class Pass<R extends Cells> {
        private final BiConsumer<R, double[]> sink;
        private final List<R> batch = new ArrayList<>();

        private Pass(BiConsumer<R, double[]> sink) {
            this.sink = sink;
        }

        /** Takes the next row. The sink gets it with the rest of its batch. */
        public void add(R row) {
            batch.add(row);
            if (batch.size() == batchRows) {
                flush();
            }
        }

        /** Passes on the rows that are held. Call it after the last row. */
        public void flush() {
            double[][] results = applier.apply(batch.stream().map(coder::code).toArray(double[][]::new));
            for (int i = 0; i < results.length; i++) {
                sink.accept(batch.get(i), results[i]);
            }
            batch.clear();
        }
    }
}
