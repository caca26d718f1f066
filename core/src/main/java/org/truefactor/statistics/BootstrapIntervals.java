package org.truefactor.statistics;

/**
 * Percentile intervals from resampled rows. Each resample is correlated, extracted and rotated as the data were, and
 * its factors are matched to theirs in order and sign.
 *
 * @param used the resamples that gave a converged solution
 */
public record BootstrapIntervals(int drawn, int used, Intervals loadings, Intervals factorCorrelations) {}
