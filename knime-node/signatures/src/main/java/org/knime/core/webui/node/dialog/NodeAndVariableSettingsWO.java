package org.knime.core.webui.node.dialog;

import org.knime.core.node.NodeSettingsWO;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeAndVariableSettingsWO extends NodeSettingsWO {}
