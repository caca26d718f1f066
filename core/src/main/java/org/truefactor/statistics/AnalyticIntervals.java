package org.truefactor.statistics;

/**
 * Standard errors of a rotated, standardised solution by the delta method, and 95% limits that lie 1.96 errors from each
 * estimate. They allow for the rotation's own sampling error (Jennrich 1973).
 *
 * @param robust whether they come from the sandwich, and so need no normality
 * @param uniquenesses one row for each variable
 */
public record AnalyticIntervals(
        boolean robust, Intervals loadings, Intervals factorCorrelations, Intervals uniquenesses) {}
