package org.knime.core.node.streamable;

import org.knime.core.data.DataRow;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class RowOutput extends PortOutput {
    public abstract void push(DataRow row) throws InterruptedException;

    public abstract void close() throws InterruptedException;
}
