package org.truefactor.confirmatory;

import java.util.List;

/**
 * How well its items measure one factor, from the standardised solution.
 *
 * @param compositeReliability the squared sum of the absolute loadings, over the implied variance of the sum of the
 *     standardised, keyed items
 * @param averageVarianceExtracted the mean squared loading (Fornell and Larcker 1981)
 * @param htmt with each factor: the mean absolute correlation between the two factors' items, over the geometric mean
 *     of those within them (Henseler, Ringle and Sarstedt 2015); NaN if they share an item, or one has only one
 */
public record FactorValidity(
        String factor, double compositeReliability, double averageVarianceExtracted, List<Double> htmt) {
    /** Copies the list. */
    public FactorValidity {
        htmt = List.copyOf(htmt);
    }
}
