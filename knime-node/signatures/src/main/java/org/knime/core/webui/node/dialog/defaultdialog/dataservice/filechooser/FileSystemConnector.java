package org.knime.core.webui.node.dialog.defaultdialog.dataservice.filechooser;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class FileSystemConnector {
    public native void clear();
}
