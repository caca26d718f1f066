package org.knime.core.node.workflow;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class NodeContext {
    public static native NodeContext getContext();

    public static native void pushContext(NodeContext context);

    public static native void removeLastContext();
}
