package org.truefactor.statistics;

/**
 * The Kaiser-Meyer-Olkin measure: the squared correlations as a share of those plus the squared partial correlations.
 * It is 0.5 where nothing correlates.
 *
 * @param items the same share for each variable's own pairs
 */
public record Adequacy(double overall, double[] items) {
    @Override
    public double[] items() {
        return items.clone();
    }
}
