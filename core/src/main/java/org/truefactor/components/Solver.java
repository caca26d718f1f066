package org.truefactor.components;

/** How the components of complete rows are computed. Both ways give the same answer. */
public enum Solver {
    /** From the eigenvectors of the covariance matrix. */
    DIRECT,
    /** By the EM algorithm. */
    EM
}
