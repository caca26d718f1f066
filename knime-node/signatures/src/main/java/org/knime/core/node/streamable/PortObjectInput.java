package org.knime.core.node.streamable;

import org.knime.core.node.port.PortObject;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class PortObjectInput extends PortInput {
    public native PortObject getPortObject();
}
