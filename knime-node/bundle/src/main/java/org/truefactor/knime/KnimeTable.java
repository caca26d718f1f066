package org.truefactor.knime;

import java.util.List;
import java.util.function.Predicate;
import org.knime.core.data.RowKey;
import org.knime.core.data.container.CloseableRowIterator;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.CanceledExecutionException;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.workflow.NodeContext;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.knime.adapter.BatchApplier;
import org.truefactor.knime.adapter.TableHeader;
import org.truefactor.model.RawApplier;
import org.truefactor.run.Cancelled;

/** A KNIME table, for core. Each reading has its own iterator, and the context of the node that made this. */
final class KnimeTable implements RawTable {
    private final BufferedDataTable table;
    private final List<RawColumn> columns;
    private final NodeContext context = NodeContext.getContext();

    KnimeTable(PortObject port) {
        table = (BufferedDataTable) port;
        columns = KnimeTables.header(table.getSpec()).columns();
    }

    @Override
    public List<RawColumn> columns() {
        return columns;
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> read("Reading rows", wanted, reader));
    }

    /** The table with a model's outputs. Only the new columns are written; KNIME joins them to the old. */
    BufferedDataTable with(RawApplier applier, ExecutionContext execution) {
        BufferedDataTable added = KnimeTables.write(TableHeader.of(applier.columns()), execution, out -> {
            BatchApplier<RowKey> batches = new BatchApplier<>(
                    applier,
                    applier.wanted().length,
                    (key, values) -> out.accept(new DefaultRow(key, KnimeTables.cells(applier.columns(), values))));
            read("Applying the model", applier.wanted(), row -> {
                batches.add(row.row().getKey(), row);
                return true;
            });
            batches.flush();
        });
        try {
            return execution.createJoinedTable(table, added, execution);
        } catch (CanceledExecutionException e) {
            throw new Cancelled();
        }
    }

    private void read(String stage, int[] wanted, Predicate<? super KnimeRow> reader) {
        KnimeRow row = new KnimeRow(columns, wanted);
        NodeContext.pushContext(context);
        try (CloseableRowIterator rows =
                table.filter(TableFilter.materializeCols(wanted)).iterator()) {
            long size = table.size();
            for (long done = 0; rows.hasNext() && reader.test(row.at(rows.next())); done++) {
                KnimeTables.progress(stage, done, size);
            }
        } finally {
            NodeContext.removeLastContext();
        }
    }
}
