package org.truefactor.internal.model;

import org.truefactor.data.VariableInfo;
import org.truefactor.data.VariableInfo.Span;

/**
 * Keeps a filled value to what its column can hold. Only evident limits count: the observed range itself would cut off
 * just the extreme rows, which a model fills best.
 */
final class PossibleValues {
    /** Whole numbers that span no more than this are taken for ratings or flags. */
    private static final int WIDEST_RATING = 10;

    private PossibleValues() {}

    static double nearest(VariableInfo info, double estimate) {
        if (info.range().isEmpty()) {
            return estimate;
        }
        Span seen = info.scale().orElse(info.range().get());
        double value = seen.whole() ? Math.rint(estimate) + 0.0 : estimate;
        if (info.scale().isPresent() || (seen.whole() && seen.most() - seen.least() <= WIDEST_RATING)) {
            return Math.max(seen.least(), Math.min(seen.most(), value));
        } else if (seen.least() >= 0) {
            return positive(value, seen.least(), seen.most());
        }
        return seen.most() <= 0 ? 0.0 - positive(-value, -seen.most(), -seen.least()) : value;
    }

    /** A column that reaches down towards 0 ends at its least value. One within 1, 10 or 100 may be a share or a mark. */
    private static double positive(double value, double least, double most) {
        double ceiling = most <= 1 ? 1 : most <= 10 ? 10 : most <= 100 ? 100 : Double.POSITIVE_INFINITY;
        return Math.max(2 * least <= most ? least : 0, Math.min(ceiling, value));
    }
}
