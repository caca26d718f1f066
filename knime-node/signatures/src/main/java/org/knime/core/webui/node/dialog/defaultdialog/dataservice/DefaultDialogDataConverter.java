package org.knime.core.webui.node.dialog.defaultdialog.dataservice;

import com.fasterxml.jackson.databind.JsonNode;
import org.knime.core.node.InvalidSettingsException;
import org.knime.core.node.NodeSettings;
import org.knime.core.node.NodeSettingsRO;
import org.knime.core.webui.node.dialog.SettingsType;
import org.knime.node.parameters.NodeParametersInput;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface DefaultDialogDataConverter {
    NodeSettings dataJsonToNodeSettings(JsonNode data, SettingsType type) throws InvalidSettingsException;

    JsonNode nodeSettingsToDataJson(SettingsType type, NodeSettingsRO settings, NodeParametersInput input)
            throws InvalidSettingsException;
}
