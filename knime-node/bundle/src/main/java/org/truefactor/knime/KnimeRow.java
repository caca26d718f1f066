package org.truefactor.knime;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;

/** Shows core one KNIME row after another. */
final class KnimeRow implements RawRow {
    private final int[] numeric;
    private final double[] numbers;
    private @Nullable DataRow row;

    /** Only the wanted cells are touched, since KNIME may not have loaded the others. */
    KnimeRow(List<RawColumn> columns, int[] wanted) {
        numeric = Arrays.stream(wanted)
                .filter(j -> columns.get(j).type() == RawColumn.Type.NUMBERS
                        || columns.get(j).type() == RawColumn.Type.BOOLEAN)
                .toArray();
        numbers = new double[columns.size()];
        Arrays.fill(numbers, Double.NaN);
    }

    KnimeRow at(DataRow next) {
        row = next;
        for (int j : numeric) {
            DataCell cell = next.getCell(j);
            numbers[j] = cell.isMissing() ? Double.NaN : ((DoubleValue) cell).getDoubleValue();
        }
        return this;
    }

    DataRow row() {
        return Objects.requireNonNull(row);
    }

    @Override
    public double[] numbers() {
        return numbers;
    }

    @Override
    public String text(int column) {
        DataCell cell = row().getCell(column);
        return cell.isMissing() ? "" : String.valueOf(cell);
    }

    @Override
    public String place() {
        return "row " + row().getKey().getString();
    }
}
