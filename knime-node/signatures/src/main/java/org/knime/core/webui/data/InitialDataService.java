package org.knime.core.webui.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class InitialDataService<D> {}
