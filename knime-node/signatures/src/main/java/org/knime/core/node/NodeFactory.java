package org.knime.core.node;

import org.apache.xmlbeans.XmlException;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeFactory<T extends NodeModel> {
    protected native NodeDescription createNodeDescription() throws XmlException;

    public abstract T createNodeModel();

    protected abstract int getNrNodeViews();

    public abstract NodeView<T> createNodeView(int index, T model);

    protected abstract boolean hasDialog();

    protected abstract NodeDialogPane createNodeDialogPane();
}
