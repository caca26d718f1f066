package org.truefactor.model;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.statistics.distribution.ChiSquaredDistribution;
import org.apache.commons.statistics.distribution.FDistribution;
import org.truefactor.data.Column;

/** The 95% limits of {@link Output#DISTANCES}. Thread safe. */
public final class Distances {
    public static final List<Column> COLUMNS =
            Stream.of("T2", "Q", "T2Limit", "QLimit").map(Column::numeric).toList();

    private static final double LEVEL = 0.95;

    private final Map<Integer, Double> known = new java.util.concurrent.ConcurrentHashMap<>();
    private final double freedomEach;

    /** Takes the degrees of freedom that each dimension brings: 1 if their variances are equal, and otherwise less. */
    public Distances(double freedomEach) {
        this.freedomEach = freedomEach;
    }

    /** The limit of a sum of squares over so many dimensions of mean variance 1 (Box 1954). */
    public double chiSquare(int dimensions) {
        return dimensions <= 0
                ? 0
                : known.computeIfAbsent(dimensions, count -> {
                    double freedom = Math.max(1, count * freedomEach);
                    return count / freedom * ChiSquaredDistribution.of(freedom).inverseCumulativeProbability(LEVEL);
                });
    }

    /** Hotelling's limit for a new row, where k variances were estimated from n rows. */
    public static double hotelling(int k, double n) {
        double spare = Math.max(1, n - k);
        return spare > 1e7
                ? new Distances(1).chiSquare(k)
                : k * (n - 1) / spare * (n + 1) / n * FDistribution.of(k, spare).inverseCumulativeProbability(LEVEL);
    }
}
