package org.knime.core.data.def;

import org.knime.core.data.DataCell;
import org.knime.core.data.DataType;

/** Compile-only signature: not the real class, never run and never shipped. */
public final class DoubleCell extends DataCell {
    public static final DataType TYPE = null;

    public DoubleCell(double value) {}
}
