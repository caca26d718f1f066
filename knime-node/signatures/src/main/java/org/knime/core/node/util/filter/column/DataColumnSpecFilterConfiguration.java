package org.knime.core.node.util.filter.column;

import org.knime.core.data.DataColumnSpec;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.util.filter.InputFilter;
import org.knime.core.node.util.filter.NameFilterConfiguration;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DataColumnSpecFilterConfiguration extends NameFilterConfiguration {
    public DataColumnSpecFilterConfiguration(String key, InputFilter<DataColumnSpec> filter) {}

    public native void loadDefaults(DataTableSpec spec, boolean include);

    public native void loadConfigurationInDialog(NodeSettingsRO settings, DataTableSpec spec);

    public native FilterResult applyTo(DataTableSpec spec);
}
