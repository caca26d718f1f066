package org.truefactor.factor;

/** How factor analysis chooses its number of factors. */
public enum FactorCriterion {
    /** The fall in the reduced eigenvalues, with how well the factors sort the variables into groups. */
    AUTO,
    /** Horn's (1965) parallel analysis, at the 95th percentile. */
    PARALLEL,
    /** The eigenvalues above 1 (Kaiser 1960). */
    KAISER,
    /** The empirical Kaiser criterion (Braeken and van Assen 2017). */
    EMPIRICAL_KAISER,
    /** Velicer's (1976) minimum average partial correlation. Needs a positive definite matrix. */
    MAP,
    /** The least BIC of the likelihood fits. Needs Pearson correlations. */
    BIC
}
