package org.truefactor.components;

/** How PCA chooses its number of components. All but the first two judge the correlation matrix. */
public enum PcaCriterion {
    /** The fewest that hold the share {@link Pca#VARIANCE}. */
    VARIANCE,
    /** The eigenvalues above their mean, which for correlations is 1 (Kaiser 1960). */
    KAISER,
    /** Horn's (1965) parallel analysis, at the 95th percentile. */
    PARALLEL,
    /** The empirical Kaiser criterion (Braeken and van Assen 2017). */
    EMPIRICAL_KAISER,
    /** Velicer's (1976) minimum average partial correlation. Needs a positive definite matrix. */
    MAP
}
