package org.knime.core.webui.node.dialog;

import org.knime.core.node.NodeSettingsRO;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeAndVariableSettingsRO extends NodeSettingsRO {}
