package org.truefactor.knime;

import org.apache.xmlbeans.XmlException;
import org.knime.core.node.NodeDescription;
import org.knime.core.node.NodeDescription41Proxy;
import org.knime.core.node.NodeDialogPane;
import org.knime.core.node.NodeFactory;
import org.knime.core.webui.node.dialog.NodeDialog;
import org.knime.core.webui.node.dialog.NodeDialogFactory;
import org.knime.core.webui.node.dialog.NodeDialogManager;
import org.knime.core.webui.node.view.NodeView;
import org.knime.core.webui.node.view.NodeViewFactory;
import org.truefactor.knime.adapter.NodeInfo;

/** Makes a node's description, dialog and view from its {@link NodeInfo}. */
abstract class BaseFactory extends NodeFactory<BaseNode> implements NodeDialogFactory, NodeViewFactory<BaseNode> {
    /** KNIME asks for this from its own constructor, so it cannot be a field. */
    abstract NodeInfo info();

    @Override
    protected final NodeDescription createNodeDescription() throws XmlException {
        return new NodeDescription41Proxy(info().description());
    }

    @Override
    public final NodeDialog createNodeDialog() {
        return new WebDialog(info());
    }

    @Override
    public final boolean hasNodeView() {
        return info().analyses();
    }

    @Override
    public final NodeView createNodeView(BaseNode node) {
        return new WebView(node);
    }

    @Override
    protected final boolean hasDialog() {
        return true;
    }

    /** KNIME's own window for flow variables. */
    @Override
    protected final NodeDialogPane createNodeDialogPane() {
        return NodeDialogManager.createLegacyFlowVariableNodeDialog(createNodeDialog());
    }

    /** It counts Swing views. */
    @Override
    protected final int getNrNodeViews() {
        return 0;
    }

    @Override
    public final org.knime.core.node.NodeView<BaseNode> createNodeView(int index, BaseNode node) {
        throw new IndexOutOfBoundsException(index);
    }
}
