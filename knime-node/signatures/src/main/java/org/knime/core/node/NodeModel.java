package org.knime.core.node;

import java.io.File;
import java.io.IOException;
import org.knime.core.node.port.PortObject;
import org.knime.core.node.port.PortObjectSpec;
import org.knime.core.node.port.PortType;
import org.knime.core.node.streamable.InputPortRole;
import org.knime.core.node.streamable.OutputPortRole;
import org.knime.core.node.streamable.PartitionInfo;
import org.knime.core.node.streamable.StreamableOperator;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeModel {
    protected NodeModel(PortType[] in, PortType[] out) {}

    protected native PortObjectSpec[] configure(PortObjectSpec[] in) throws InvalidSettingsException;

    protected native PortObject[] execute(PortObject[] in, ExecutionContext context) throws Exception;

    protected abstract void reset();

    protected abstract void saveSettingsTo(NodeSettingsWO settings);

    protected abstract void validateSettings(NodeSettingsRO settings) throws InvalidSettingsException;

    protected abstract void loadValidatedSettingsFrom(NodeSettingsRO settings) throws InvalidSettingsException;

    protected abstract void saveInternals(File folder, ExecutionMonitor monitor) throws IOException;

    protected abstract void loadInternals(File folder, ExecutionMonitor monitor) throws IOException;

    protected final native void pushFlowVariableString(String name, String value);

    protected final native void setWarningMessage(String message);

    public native InputPortRole[] getInputPortRoles();

    public native OutputPortRole[] getOutputPortRoles();

    public native StreamableOperator createStreamableOperator(PartitionInfo partition, PortObjectSpec[] in)
            throws InvalidSettingsException;
}
