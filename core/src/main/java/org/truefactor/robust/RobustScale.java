package org.truefactor.robust;

import java.util.Arrays;
import org.truefactor.internal.linalg.Vectors;

/** Weighted measures of centre and spread that a few wild values cannot move. Gaps are skipped. */
final class RobustScale {
    // The quantiles of the absolute value of a standard normal.
    private static final double NORMAL_HALF = 0.6744897501960817;
    private static final double NORMAL_THREE_QUARTERS = 1.1503493803760079;

    private static final double NORMAL_VARIANCE_WITHIN_THREE = 0.9733369246625415;

    private RobustScale() {}

    static double median(double[] values, double[] weights) {
        return quantile(values, weights, 0.5);
    }

    /** Estimates a normal's standard deviation from deviations. The upper quartile serves where many are near 0. */
    static double of(double[] deviations, double[] weights) {
        double[] sizes = Vectors.map(deviations, Math::abs);
        return Math.max(median(sizes, weights) / NORMAL_HALF, quantile(sizes, weights, 0.75) / NORMAL_THREE_QUARTERS);
    }

    /**
     * The root mean square of the deviations within three spreads. Residuals of least absolute error crowd round 0, so their
     * quantiles alone would give too small a spread.
     */
    static double refined(double[] deviations, double[] weights) {
        double spread = of(deviations, weights);
        for (int round = 0; round < 3 && spread > 0; round++) {
            double squares = 0;
            double total = 0;
            for (int i = 0; i < deviations.length; i++) {
                if (Math.abs(deviations[i]) <= 3 * spread) {
                    squares += weights[i] * deviations[i] * deviations[i];
                    total += weights[i];
                }
            }
            spread = Math.max(spread, Math.sqrt(squares / total / NORMAL_VARIANCE_WITHIN_THREE));
        }
        return spread;
    }

    /** The least value at or below which this share of the weight lies; 0 if there is none. */
    private static double quantile(double[] values, double[] weights, double share) {
        double[] sorted = Arrays.stream(values)
                .filter(value -> !Double.isNaN(value))
                .sorted()
                .toArray();
        double wanted = share * weightUpTo(Double.POSITIVE_INFINITY, values, weights);
        int low = 0;
        for (int high = sorted.length - 1; low < high; ) {
            int middle = (low + high) >>> 1;
            if (weightUpTo(sorted[middle], values, weights) >= wanted) {
                high = middle;
            } else {
                low = middle + 1;
            }
        }
        return sorted.length == 0 ? 0 : sorted[low];
    }

    private static double weightUpTo(double limit, double[] values, double[] weights) {
        double sum = 0;
        for (int i = 0; i < values.length; i++) {
            sum += values[i] <= limit ? weights[i] : 0;
        }
        return sum;
    }
}
