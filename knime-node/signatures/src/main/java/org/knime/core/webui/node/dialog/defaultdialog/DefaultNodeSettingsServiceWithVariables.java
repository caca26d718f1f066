package org.knime.core.webui.node.dialog.defaultdialog;

import java.util.Map;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.webui.node.dialog.NodeAndVariableSettingsRO;
import org.knime.core.webui.node.dialog.NodeAndVariableSettingsWO;
import org.knime.core.webui.node.dialog.NodeSettingsService;
import org.knime.core.webui.node.dialog.SettingsType;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DefaultNodeSettingsServiceWithVariables implements NodeSettingsService {
    public DefaultNodeSettingsServiceWithVariables(NodeSettingsService delegate) {}

    @Override
    public native String fromNodeSettings(
            Map<SettingsType, NodeAndVariableSettingsRO> settings, PortObjectSpec[] specs);

    @Override
    public native void toNodeSettings(
            String text,
            Map<SettingsType, NodeAndVariableSettingsRO> previous,
            Map<SettingsType, NodeAndVariableSettingsWO> settings);
}
