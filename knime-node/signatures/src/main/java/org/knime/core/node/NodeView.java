package org.knime.core.node;

import java.awt.Component;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeView<T extends NodeModel> {
    protected NodeView(T model) {}

    protected native T getNodeModel();

    protected final native void setComponent(Component component);

    protected abstract void modelChanged();

    protected abstract void onOpen();

    protected abstract void onClose();
}
