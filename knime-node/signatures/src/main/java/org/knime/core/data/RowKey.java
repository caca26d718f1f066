package org.knime.core.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class RowKey {
    public native String getString();
}
