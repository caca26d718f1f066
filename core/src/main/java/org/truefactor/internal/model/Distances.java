package org.truefactor.internal.model;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.truefactor.data.Column;
import org.truefactor.model.Output;

/** The 95% limits of {@link Output#DISTANCES} for a new row, allowing for the model's being estimated. Thread safe. */
public final class Distances {
    public static final List<Column> COLUMNS =
            Stream.of("T2", "Q", "T2Limit", "QLimit").map(Column::numeric).toList();

    private static final double LEVEL = 0.95;

    /** Past this many rows the estimates' error no longer shows. */
    private static final double MANY_ROWS = 1e7;

    private final Map<Integer, Double> t2Limits = new ConcurrentHashMap<>();
    private final Map<Integer, Double> qLimits = new ConcurrentHashMap<>();
    private final int k;
    private final double n;
    private final double freedomEach;

    /**
     * Takes the model's dimensions and rows, and the degrees of freedom that each discarded dimension brings: 1 if their
     * variances are equal, and otherwise less.
     */
    public Distances(int k, double rows, double freedomEach) {
        this.k = k;
        n = Math.min(MANY_ROWS, rows);
        this.freedomEach = freedomEach;
    }

    /** Hotelling's limit, from the F distribution. */
    public double t2Limit(int dimensions) {
        return dimensions <= 0
                ? 0
                : t2Limits.computeIfAbsent(dimensions, count -> {
                    double spare = Math.max(1, n - count);
                    return count
                            * (n - 1 / n)
                            / spare
                            * FDistribution.of(count, spare).inverseCumulativeProbability(LEVEL);
                });
    }

    /**
     * The limit of a sum of squared residuals over so many dimensions, in units of their fitted mean variance: a scaled
     * chi-square with the right mean and variance (Box 1954). Fitting took k + 1 degrees of freedom from that variance,
     * and a new row adds the error of the loadings, which on wide data is most of its spread.
     */
    public double qLimit(int dimensions) {
        return dimensions <= 0
                ? 0
                : qLimits.computeIfAbsent(dimensions, count -> {
                    double mean = count * (n + 1 + k) / Math.max(1, n - 1 - k);
                    double freedom = Math.max(1, 1 / (1 / (count * freedomEach) + k / (n * n)));
                    return mean / freedom * ChiSquaredDistribution.of(freedom).inverseCumulativeProbability(LEVEL);
                });
    }
}
