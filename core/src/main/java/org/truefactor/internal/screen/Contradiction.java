package org.truefactor.internal.screen;

/** A row shows that the first rows gave a wrong idea of a column. {@link Intake} surveys them all and starts again. */
final class Contradiction extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Contradiction() {
        super(null, null, false, false);
    }
}
