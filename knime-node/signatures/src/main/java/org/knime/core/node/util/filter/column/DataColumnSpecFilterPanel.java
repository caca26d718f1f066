package org.knime.core.node.util.filter.column;

import javax.swing.JPanel;
import org.knime.core.data.DataTableSpec;
import org.knime.core.node.util.filter.NameFilterConfiguration;

/** Compile-only signature: not the real class, never run and never shipped. */
public class DataColumnSpecFilterPanel extends JPanel {
    public native void loadConfiguration(DataColumnSpecFilterConfiguration configuration, DataTableSpec spec);

    public native void saveConfiguration(NameFilterConfiguration configuration);
}
