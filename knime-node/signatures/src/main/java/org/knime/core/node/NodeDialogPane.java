package org.knime.core.node;

import java.awt.Component;
import org.knime.core.node.port.PortObjectSpec;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeDialogPane {
    protected final native void addTab(String title, Component tab, boolean scrolls);

    protected native void loadSettingsFrom(NodeSettingsRO settings, PortObjectSpec[] in);

    protected abstract void saveSettingsTo(NodeSettingsWO settings) throws InvalidSettingsException;
}
