package org.knime.core.webui.node.dialog;

import java.util.Map;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.port.PortObjectSpec;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeSettingsService {
    String fromNodeSettings(Map<SettingsType, NodeAndVariableSettingsRO> settings, PortObjectSpec[] specs);

    void toNodeSettings(
            String text,
            Map<SettingsType, NodeAndVariableSettingsRO> previous,
            Map<SettingsType, NodeAndVariableSettingsWO> settings)
            throws InvalidSettingsException;
}
