package org.knime.core.data.def;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataRow;
import org.knime.core.data.RowKey;

/** Compile-only signature: not the real class, never run and never shipped. */
public class DefaultRow implements DataRow {
    public DefaultRow(RowKey key, DataCell... cells) {}

    public DefaultRow(String key, DataCell... cells) {}

    @Override
    public final native RowKey getKey();

    @Override
    public native DataCell getCell(int index);
}
