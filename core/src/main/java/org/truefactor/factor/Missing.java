package org.truefactor.factor;

/** What is done about gaps. They are never filled with means. */
public enum Missing {
    /** Full information for Pearson correlations, pairwise for the others, and listwise under the spss preset. */
    AUTO,
    /** Full-information maximum likelihood: every observed cell counts. */
    FIML,
    PAIRWISE,
    LISTWISE
}
