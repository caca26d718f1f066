package org.truefactor.statistics;

import java.util.List;

/**
 * The reliability of one factor's scale: the sum of the standardised variables that load most, and at least 0.3, on
 * it, with those that load negatively reversed. The coefficients are NaN for fewer than two variables.
 *
 * @param alpha Cronbach's standardised alpha
 * @param omega McDonald's omega total: the share of the scale's implied variance that is common
 */
public record Reliability(List<String> items, double alpha, double omega) {
    public Reliability {
        items = List.copyOf(items);
    }
}
