package org.knime.node.parameters;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface NodeParametersInput {}
