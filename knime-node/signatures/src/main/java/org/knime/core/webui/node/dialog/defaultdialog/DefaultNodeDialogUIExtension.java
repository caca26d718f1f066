package org.knime.core.webui.node.dialog.defaultdialog;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface DefaultNodeDialogUIExtension {}
