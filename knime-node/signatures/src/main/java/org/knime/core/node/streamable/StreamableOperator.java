package org.knime.core.node.streamable;

import org.knime.core.node.ExecutionContext;

/** Compile-only signature: not the real class, never run and never shipped. */
public abstract class StreamableOperator {
    public abstract void runFinal(PortInput[] in, PortOutput[] out, ExecutionContext context) throws Exception;
}
