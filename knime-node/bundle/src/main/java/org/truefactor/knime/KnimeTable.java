package org.truefactor.knime;

import java.util.List;
import java.util.function.Consumer;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.workflow.NodeContext;
import org.truefactor.knime.plain.Cells;
import org.truefactor.knime.plain.Heading;
import org.truefactor.knime.plain.RowApplier;
import org.truefactor.knime.plain.Source;
import org.truefactor.run.Cancelled;

/** A KNIME table as a {@link Source}. Each reading has its own iterator, and the context of the node that made this. */
final class KnimeTable implements Source {
    private final BufferedDataTable table;
    private final List<Heading> headings;
    private final NodeContext context = NodeContext.getContext();

    KnimeTable(PortObject port) {
        table = (BufferedDataTable) port;
        headings = Tables.headings(table.getSpec());
    }

    @Override
    public List<Heading> headings() {
        return headings;
    }

    @Override
    public void read(int[] columns, Consumer<Cells> sink) {
        read("Reading rows", columns, sink::accept);
    }

    /** The table with a model's outputs. Only the new columns are written; KNIME joins them to the old. */
    BufferedDataTable with(RowApplier applier, ExecutionContext execution) {
        BufferedDataTable added = Tables.write(Heading.of(applier.columns()), execution, out -> {
            RowApplier.Pass<KnimeRow> pass = applier.pass((row, values) ->
                    out.accept(new DefaultRow(row.row().getKey(), Tables.cells(applier.columns(), values))));
            read("Applying the model", applier.positions(), pass::add);
            pass.flush();
        });
        try {
            return execution.createJoinedTable(table, added, execution);
        } catch (CanceledExecutionException e) {
            throw new Cancelled();
        }
    }

    private void read(String stage, int[] columns, Consumer<KnimeRow> sink) {
        NodeContext.pushContext(context);
        try (CloseableRowIterator rows =
                table.filter(TableFilter.materializeCols(columns)).iterator()) {
            long size = table.size();
            for (long done = 0; rows.hasNext(); done++) {
                Tables.progress(stage, done, size);
                sink.accept(new KnimeRow(rows.next()));
            }
        } finally {
            NodeContext.removeLastContext();
        }
    }
}
