package org.knime.core.data.container.filter;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class TableFilter {
    public static native TableFilter materializeCols(int... columns);
}
