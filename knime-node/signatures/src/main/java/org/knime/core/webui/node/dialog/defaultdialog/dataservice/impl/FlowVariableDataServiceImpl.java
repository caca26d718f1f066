package org.knime.core.webui.node.dialog.defaultdialog.dataservice.impl;

import org.knime.core.webui.node.dialog.defaultdialog.dataservice.DefaultDialogDataConverter;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class FlowVariableDataServiceImpl {
    public FlowVariableDataServiceImpl(DefaultDialogDataConverter converter) {}
}
