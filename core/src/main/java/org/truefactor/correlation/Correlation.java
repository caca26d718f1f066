package org.truefactor.correlation;

/** The kinds of correlation that can be factored. */
public enum Correlation {
    PEARSON,
    SPEARMAN,
    /** Tetrachoric for binary columns, and polyserial between an ordinal and a continuous one. */
    POLYCHORIC
}
