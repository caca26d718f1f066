package org.knime.core.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DataColumnSpec {
    public native String getName();

    public native DataType getType();
}
