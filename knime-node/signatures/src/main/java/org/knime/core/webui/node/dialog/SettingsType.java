package org.knime.core.webui.node.dialog;

/** Compile-only signature: not the real class, never run and never shipped. */
public enum SettingsType {
    MODEL
}
