package org.truefactor.report;

import java.util.Arrays;
import java.util.Locale;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;

/**
 * How one column of numbers is rounded.
 *
 * @param least a value nearer to zero than this, but not zero, is shown with an exponent
 */
record NumberStyle(int decimals, double least) {
    static final NumberStyle P_VALUE = new NumberStyle(3, Double.NEGATIVE_INFINITY);

    private static final double MOST_FIXED = 1e10;

    static NumberStyle of(double[] column, Block.Style style) {
        if (style != Block.Style.GENERAL) {
            return new NumberStyle(style == Block.Style.LOADINGS ? 2 : 3, 0);
        }
        double[] sizes = Arrays.stream(column)
                .map(Math::abs)
                .filter(size -> size > 0 && size < Double.POSITIVE_INFINITY)
                .sorted()
                .toArray();
        if (Arrays.stream(sizes).allMatch(size -> Math.abs(size - Math.rint(size)) <= 1e-12 * size)) {
            return new NumberStyle(0, 0);
        }
        double typical = sizes[sizes.length / 2];
        if (typical < 1e-4) {
            return new NumberStyle(3, 1e-2);
        }
        int decimals = sizes[0] >= 1000 ? 1 : sizes[0] >= 100 ? 2 : typical >= 0.01 ? 3 : typical >= 0.001 ? 5 : 6;
        return new NumberStyle(decimals, 0.5 * Math.pow(10, -decimals));
    }

    /** NaN is an empty cell. */
    String format(double value) {
        if (!Double.isFinite(value)) {
            return Double.isNaN(value) ? "" : Double.toString(value);
        }
        if (equals(P_VALUE) && value < 0.001) {
            return "<0.001";
        }
        double size = Math.abs(value);
        if (size == 0 || (size >= least && size < MOST_FIXED)) {
            return Words.fixed(value, decimals);
        }
        return String.format(Locale.ROOT, "%.2e", value).replaceFirst("e\\+?(-?)0?", "e$1");
    }
}
