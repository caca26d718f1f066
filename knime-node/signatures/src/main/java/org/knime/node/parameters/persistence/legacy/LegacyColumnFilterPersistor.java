package org.knime.node.parameters.persistence.legacy;

import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.node.NodeSettingsWO;
import org.knime.node.parameters.widget.choices.filter.ColumnFilter;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class LegacyColumnFilterPersistor {
    public static native ColumnFilter load(NodeSettingsRO settings, String key) throws InvalidSettingsException;

    public static native void save(ColumnFilter filter, NodeSettingsWO settings, String key);

    public static native String[][] getConfigPaths(String key);
}
