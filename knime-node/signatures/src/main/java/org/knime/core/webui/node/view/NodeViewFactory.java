package org.knime.core.webui.node.view;

import org.knime.core.node.NodeModel;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeViewFactory<T extends NodeModel> {
    boolean hasNodeView();

    NodeView createNodeView(T model);
}
