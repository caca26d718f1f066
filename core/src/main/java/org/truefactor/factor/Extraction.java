package org.truefactor.factor;

/** How the common factors are estimated. PCA is not among these. */
public enum Extraction {
    /** Maximum likelihood, or minres where the matrix is polychoric or not positive definite. */
    AUTO,
    ML,
    MINRES,
    /** Iterated principal axes. */
    PAF,
    /** Diagonally weighted least squares, for ordinal items. */
    DWLS;

    /** The name in a sentence. */
    public String title() {
        return switch (this) {
            case AUTO, ML -> "maximum likelihood";
            case MINRES -> "minimum residuals (minres)";
            case PAF -> "iterated principal axes";
            case DWLS -> "diagonally weighted least squares (DWLS)";
        };
    }
}
