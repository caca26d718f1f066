package org.knime.core.webui.node.dialog;

import org.knime.core.node.NodeDialogPane;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class NodeDialogManager {
    public static native NodeDialogPane createLegacyFlowVariableNodeDialog(NodeDialog dialog);
}
