package org.knime.core.node.port;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class PortTypeRegistry {
    public static native PortTypeRegistry getInstance();

    public native PortType getPortType(Class<? extends PortObject> type);
}
