package org.knime.core.node;

import org.knime.core.data.DataTableSpec;

/** Compile-only signature: not the real class, never run and never shipped. */
public class ExecutionContext extends ExecutionMonitor {
    public native BufferedDataContainer createDataContainer(DataTableSpec spec);

    public native BufferedDataTable createJoinedTable(
            BufferedDataTable left, BufferedDataTable right, ExecutionMonitor monitor)
            throws CanceledExecutionException;
}
