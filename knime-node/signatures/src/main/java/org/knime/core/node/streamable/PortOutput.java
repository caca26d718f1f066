package org.knime.core.node.streamable;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class PortOutput {}
