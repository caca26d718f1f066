package org.knime.core.node.streamable;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class OutputPortRole {
    public static final OutputPortRole DISTRIBUTED = null;
}
