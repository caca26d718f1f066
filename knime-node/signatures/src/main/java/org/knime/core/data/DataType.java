package org.knime.core.data;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DataType {
    public static native DataCell getMissingCell();

    public native String getName();

    public native Class<? extends DataValue> getPreferredValueClass();

    public native boolean isCompatible(Class<? extends DataValue> value);
}
