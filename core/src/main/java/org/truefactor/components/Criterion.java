package org.truefactor.components;

/** How PPCA chooses its number of components. */
public enum Criterion {
    /** Minka's (2000) Laplace approximation to the Bayesian evidence. */
    EVIDENCE,
    /** The columns of W that automatic relevance determination (Bishop 1999) leaves on. */
    RELEVANCE,
    /** The least Bayesian information criterion. */
    BIC,
    /** The likelihood of held-out rows, in five folds. */
    CROSS_VALIDATION
}
