package org.knime.core.node.util.filter.column;

import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.util.filter.InputFilter;
import org.knime.core.node.util.filter.NameFilterConfiguration;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DataColumnSpecFilterConfiguration extends NameFilterConfiguration {
    public static final int FILTER_BY_DATATYPE = 1 << 5;

    public DataColumnSpecFilterConfiguration(String key, InputFilter<DataColumnSpec> filter, int modes) {}

    public native void loadDefaults(DataTableSpec spec, boolean include);

    public native FilterResult applyTo(DataTableSpec spec);
}
