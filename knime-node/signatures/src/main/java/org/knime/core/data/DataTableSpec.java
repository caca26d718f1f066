package org.knime.core.data;

import java.util.stream.Stream;
import javax.swing.JComponent;
import org.knime.core.node.port.PortObjectSpec;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DataTableSpec implements PortObjectSpec {
    public DataTableSpec() {}

    public DataTableSpec(String[] names, DataType[] types) {}

    public DataTableSpec(DataTableSpec first, DataTableSpec second) {}

    public native String getName();

    public native Stream<DataColumnSpec> stream();

    @Override
    public native JComponent[] getViews();
}
