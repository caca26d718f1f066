package org.knime.core.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public interface DataValue {}
