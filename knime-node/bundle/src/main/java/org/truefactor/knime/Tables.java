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
import org.truefactor.data.Column;
import org.truefactor.knime.plain.Heading;
import org.truefactor.knime.plain.Sheet;
import org.truefactor.run.Job;

/** Translates specs and cells, and writes tables. */
final class Tables {
    private static final int ROWS_PER_PROGRESS = 256;

    private Tables() {}

    /** Call it for each row. KNIME's progress bar and Cancel are consulted only every so many rows. */
    static void progress(String stage, long done, long rows) {
        if (done % ROWS_PER_PROGRESS == 0) {
            Job.progress(stage, (double) done / rows);
        }
    }

    static Heading heading(DataColumnSpec column) {
        DataType type = column.getType();
        if (type.isCompatible(DoubleValue.class)) {
            // A column of missing cells alone is compatible with everything, and serves as either.
            return new Heading(
                    column.getName(),
                    type.isCompatible(BooleanValue.class) ? Heading.Type.BOOLEAN : Heading.Type.NUMBER);
        }
        return new Heading(
                column.getName(), type.isCompatible(NominalValue.class) ? Heading.Type.TEXT : Heading.Type.OTHER);
    }

    static List<Heading> headings(DataTableSpec spec) {
        return spec.stream().map(Tables::heading).toList();
    }

    static DataTableSpec spec(List<Heading> headings) {
        return new DataTableSpec(
                Heading.names(headings).toArray(String[]::new),
                headings.stream()
                        .map(heading -> heading.numeric() ? DoubleCell.TYPE : StringCell.TYPE)
                        .toArray(DataType[]::new));
    }

    /** A spec with further columns; null, which KNIME takes for "not known yet", if these are not known. */
    static @Nullable DataTableSpec appended(DataTableSpec spec, Optional<List<Column>> columns) {
        return columns.map(known -> new DataTableSpec(spec, spec(Heading.of(known))))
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

    static BufferedDataTable write(Sheet sheet, ExecutionContext execution) {
        return write(sheet.headings(), execution, out -> {
            for (Sheet.Line line : sheet.lines()) {
                Job.check();
                DataCell[] cells = line.values().stream()
                        .map(value -> value instanceof Double number ? number(number) : text(value.toString()))
                        .toArray(DataCell[]::new);
                out.accept(new DefaultRow(line.key(), cells));
            }
        });
    }

    static BufferedDataTable write(
            List<Heading> headings, ExecutionContext execution, Consumer<Consumer<DataRow>> rows) {
        BufferedDataContainer container = execution.createDataContainer(spec(headings));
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
