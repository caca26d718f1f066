package org.knime.core.data.append;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;

/** Compile-only signature: not the real class, never run and never shipped. */
public class AppendedColumnRow implements DataRow {
    public AppendedColumnRow(DataRow row, DataCell... cells) {}

    @Override
    public native RowKey getKey();

    @Override
    public native DataCell getCell(int index);
}
