package org.truefactor.internal.correlate;

import org.apache.commons.statistics.distribution.NormalDistribution;

/** The standard normal distribution. */
public final class Normal {
    /** A 95% interval reaches so many standard errors either way. */
    public static final double Z_95 = 1.959963984540054;

    private static final NormalDistribution STANDARD = NormalDistribution.of(0, 1);
    private static final double ROOT_TWO_PI = Math.sqrt(2 * Math.PI);

    private Normal() {}

    public static double density(double x) {
        return Math.exp(-x * x / 2) / ROOT_TWO_PI;
    }

    /** The probability of an interval, accurate in both tails. */
    public static double between(double lower, double upper) {
        return lower < upper ? STANDARD.probability(lower, upper) : 0;
    }

    public static double below(double x) {
        return STANDARD.cumulativeProbability(x);
    }

    static double quantile(double probability) {
        return STANDARD.inverseCumulativeProbability(probability);
    }
}
