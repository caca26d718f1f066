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

    /** The least value at or below which this share of the weight lies; 0 if there is none. By Hoare's selection. */
    private static double quantile(double[] given, double[] givenWeights, double share) {
        double[] values = new double[given.length];
        double[] weights = new double[given.length];
        int count = 0;
        for (int i = 0; i < given.length; i++) {
            values[count] = given[i] + 0.0;
            weights[count] = givenWeights[i];
            count += Double.isNaN(given[i]) ? 0 : 1;
        }
        double wanted = share * Vectors.sum(Arrays.copyOf(weights, count));
        double pivot = 0;
        for (int round = 1; count > 0; round++) {
            // A position that no order of the rows makes bad in every round.
            pivot = values[(int) (round * 0.618034 % 1 * count)];
            double below = 0;
            double above = 0;
            double all = 0;
            for (int i = 0; i < count; i++) {
                below += negative(values[i] - pivot) * weights[i];
                above += negative(pivot - values[i]) * weights[i];
                all += weights[i];
            }
            double upTo = all - above;
            if (below < wanted && wanted <= upTo) {
                break;
            }
            double side = wanted <= below ? -1 : 1;
            wanted -= side > 0 ? upTo : 0;
            int kept = 0;
            for (int i = 0; i < count; i++) {
                values[kept] = values[i];
                weights[kept] = weights[i];
                kept += negative(side * pivot - side * values[i]);
            }
            count = kept;
        }
        return pivot;
    }

    /** 1 or 0, without a branch that a processor could not predict. */
    private static int negative(double value) {
        return (int) (Double.doubleToRawLongBits(value) >>> 63);
    }
}
