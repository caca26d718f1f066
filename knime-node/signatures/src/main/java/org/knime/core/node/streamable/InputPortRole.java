package org.knime.core.node.streamable;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class InputPortRole {
    public static final InputPortRole DISTRIBUTED_STREAMABLE = null;
    public static final InputPortRole NONDISTRIBUTED_NONSTREAMABLE = null;
}
