package org.truefactor.knime;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.DoubleValue;
import org.truefactor.knime.plain.Cells;

/** A KNIME row as {@link Cells}. */
record KnimeRow(DataRow row) implements Cells {
    @Override
    public String key() {
        return row.getKey().getString();
    }

    @Override
    public double number(int column) {
        DataCell cell = row.getCell(column);
        return cell.isMissing() ? Double.NaN : ((DoubleValue) cell).getDoubleValue();
    }

    @Override
    public String text(int column) {
        DataCell cell = row.getCell(column);
        return cell.isMissing() ? "" : String.valueOf(cell);
    }
}
