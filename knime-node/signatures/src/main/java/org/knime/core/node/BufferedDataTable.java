package org.knime.core.node;

import javax.swing.JComponent;
import org.knime.core.data.DataTableSpec;
import org.knime.core.data.container.filter.CloseableDataRowIterable;
import org.knime.core.data.container.filter.TableFilter;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortType;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class BufferedDataTable implements PortObject {
    public static final PortType TYPE = null;

    public native long size();

    public native CloseableDataRowIterable filter(TableFilter filter);

    @Override
    public native DataTableSpec getSpec();

    @Override
    public native String getSummary();

    @Override
    public native JComponent[] getViews();
}
