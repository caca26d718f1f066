package org.knime.core.node;

/** Compile-only signature: not the real class, never run and never shipped. */
public class ExecutionMonitor {
    public native void checkCanceled() throws CanceledExecutionException;

    public native void setProgress(double share, String message);

    public native void setMessage(String message);
}
