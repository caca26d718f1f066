package org.truefactor.statistics;

/** How standard errors are estimated. */
public enum StandardErrors {
    NONE,
    /**
     * From the information of the normal likelihood. Ordinal items and sampling weights have no such likelihood, and get
     * robust errors instead.
     */
    NORMAL,
    /** By the sandwich, which needs no normality. The test is then corrected too. */
    ROBUST
}
