package org.knime.core.node;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class NodeDialogPane {}
