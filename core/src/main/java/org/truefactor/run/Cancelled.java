package org.truefactor.run;

/** Thrown from a computation whose monitor asked it to stop, or whose thread was interrupted. */
public final class Cancelled extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public Cancelled() {
        super("The analysis was cancelled.");
    }
}
