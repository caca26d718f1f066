package org.truefactor.knime;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.BooleanValue;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataRow;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.DataType;
import org.knime.core.data.DoubleValue;
import org.knime.core.data.NominalValue;
import org.knime.core.data.def.DefaultRow;
import org.knime.core.data.def.DoubleCell;
import org.knime.core.data.def.StringCell;
import org.knime.core.node.BufferedDataContainer;
import org.knime.core.node.BufferedDataTable;
import org.knime.core.node.ExecutionContext;
import org.knime.core.node.port.PortObjectSpec;
import org.truefactor.data.Column;
import org.truefactor.data.RawColumn;
import org.truefactor.knime.adapter.ResultTable;
import org.truefactor.knime.adapter.TableHeader;
import org.truefactor.run.Job;

/** Translates specs and cells, and writes tables. */
final class KnimeTables {
    private static final int ROWS_PER_PROGRESS = 256;

    private KnimeTables() {}

    /** Call it for each row. KNIME's progress bar and Cancel are consulted only every so many rows. */
    static void progress(String stage, long done, long rows) {
        if (done % ROWS_PER_PROGRESS == 0) {
            Job.progress(stage, (double) done / rows);
        }
    }

    static RawColumn.Type type(DataColumnSpec column) {
        DataType type = column.getType();
        if (type.isCompatible(DoubleValue.class)) {
            return type.isCompatible(BooleanValue.class) ? RawColumn.Type.BOOLEAN : RawColumn.Type.NUMBERS;
        }
        return type.isCompatible(NominalValue.class) ? RawColumn.Type.TEXT : RawColumn.Type.OTHER;
    }

    static TableHeader header(PortObjectSpec spec) {
        return new TableHeader(((DataTableSpec) spec)
                .stream()
                        .map(column -> RawColumn.of(column.getName(), type(column)))
                        .toList());
    }

    static DataTableSpec spec(TableHeader header) {
        return new DataTableSpec(
                header.names().toArray(String[]::new),
                header.columns().stream()
                        .map(column -> column.type() == RawColumn.Type.NUMBERS ? DoubleCell.TYPE : StringCell.TYPE)
                        .toArray(DataType[]::new));
    }

    /** A spec with further columns; null, which KNIME takes for "not known yet", if these are not known. */
    static @Nullable DataTableSpec appended(PortObjectSpec spec, Optional<List<Column>> columns) {
        return columns.map(known -> new DataTableSpec((DataTableSpec) spec, spec(TableHeader.of(known))))
                .orElse(null);
    }

    static DataCell[] cells(List<Column> columns, double[] values) {
        DataCell[] cells = new DataCell[values.length];
        for (int j = 0; j < cells.length; j++) {
            Column column = columns.get(j);
            boolean label = column.hasLevels() && !Double.isNaN(values[j]);
            cells[j] = label ? text(column.levels().get((int) values[j])) : number(values[j]);
        }
        return cells;
    }

    static BufferedDataTable write(ResultTable table, ExecutionContext execution) {
        return write(table.header(), execution, out -> {
            table.rows().forEach((key, values) -> {
                Job.check();
                DataCell[] cells = values.stream()
                        .map(value -> value instanceof Double number ? number(number) : text(value.toString()))
                        .toArray(DataCell[]::new);
                out.accept(new DefaultRow(key, cells));
            });
        });
    }

    static BufferedDataTable write(TableHeader header, ExecutionContext execution, Consumer<Consumer<DataRow>> rows) {
        BufferedDataContainer container = execution.createDataContainer(spec(header));
        rows.accept(row -> container.addRowToTable(row));
        container.close();
        return container.getTable();
    }

    private static DataCell number(double value) {
        return Double.isNaN(value) ? DataType.getMissingCell() : new DoubleCell(value);
    }

    private static DataCell text(String value) {
        return value.isEmpty() ? DataType.getMissingCell() : new StringCell(value);
    }
}
