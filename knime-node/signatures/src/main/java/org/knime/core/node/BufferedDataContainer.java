package org.knime.core.node;

import org.knime.core.data.DataRow;

/** Compile-only signature: not the real class, never run and never shipped. */
public class BufferedDataContainer {
    public native void addRowToTable(DataRow row);

    public native void close();

    public native BufferedDataTable getTable();
}
