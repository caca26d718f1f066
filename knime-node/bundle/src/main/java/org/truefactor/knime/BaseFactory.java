package org.truefactor.knime;

import org.apache.xmlbeans.XmlException;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDescription41Proxy;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeFactory;
import org.knime.core.node.NodeView;
import org.truefactor.knime.adapter.NodeInfo;

/** Makes a node's description, dialog and view from its {@link NodeInfo}. */
abstract class BaseFactory extends NodeFactory<BaseNode> {
    /** KNIME asks for this from its own constructor, so it cannot be a field. */
    abstract NodeInfo info();

    @Override
    protected final NodeDescription createNodeDescription() throws XmlException {
        return new NodeDescription41Proxy(info().description());
    }

    @Override
    protected final int getNrNodeViews() {
        return info().analyses() ? 1 : 0;
    }

    @Override
    public final NodeView<BaseNode> createNodeView(int index, BaseNode node) {
        return new ReportView(node);
    }

    @Override
    protected final boolean hasDialog() {
        return true;
    }

    @Override
    protected final NodeDialogPane createNodeDialogPane() {
        return new SettingsDialog(info());
    }
}
