package org.truefactor.statistics;

import java.util.List;

/**
 * The sum of one factor's items as they were answered, with some reversed. A figure is NaN where the items are too few
 * for it. With gaps, each correlation comes from the rows that have both items.
 *
 * @param alpha Cronbach's m / (m - 1) (1 - the items' variances / the sum's variance), for m items
 * @param ordinalAlpha the same of the polychoric correlations (Zumbo, Gadermann and Zeisser 2007); NaN unless the items
 *     are ordered answers
 */
public record Scale(String name, List<Item> items, double alpha, double ordinalAlpha) {
    /**
     * One item of a scale.
     *
     * @param itemRest its correlation with the sum of the other items
     * @param alphaWithout the alpha of the other items
     */
    public record Item(String name, boolean reversed, double itemRest, double alphaWithout) {}

    public Scale {
        items = List.copyOf(items);
    }
}
