package org.knime.core.node;

import org.apache.xmlbeans.XmlException;
import org.knime.core.node.config.ConfigRO;
import org.knime.core.node.config.ConfigWO;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeFactory<T extends NodeModel> {
    protected native NodeDescription createNodeDescription() throws XmlException;

    public native void loadAdditionalFactorySettings(ConfigRO saved) throws InvalidSettingsException;

    public native void saveAdditionalFactorySettings(ConfigWO saved);

    public abstract T createNodeModel();

    protected abstract int getNrNodeViews();

    public abstract NodeView<T> createNodeView(int index, T model);

    protected abstract boolean hasDialog();

    protected abstract NodeDialogPane createNodeDialogPane();
}
