package org.truefactor.internal.compare;

import java.util.Arrays;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/** The observed correlations that solutions are held against. */
public final class ObservedCorrelations {
    private ObservedCorrelations() {}

    /** Whether there are too few rows for a p by p matrix to be formed. */
    static boolean wide(Dataset data) {
        return data.input() instanceof Table && data.wide();
    }

    /** Standard deviations with divisor n - 1, as other programs have them. */
    static double[] deviations(Dataset data) {
        return Vectors.map(data.variances(), variance -> Math.sqrt(variance * data.n() / (data.n() - 1)));
    }

    static boolean standardized(Dataset data) {
        return Arrays.stream(deviations(data)).allMatch(deviation -> Math.abs(deviation - 1) < 0.002);
    }

    /** Of data that is not wide. With gaps, each pair's correlation comes from the rows that have both. */
    public static double[][] pearson(Dataset data) {
        if (data.hasGaps()) {
            return Pairwise.of(data.rows()).correlations();
        }
        Covariance covariance = data.covariance();
        return Matrices.scaleBoth(covariance.matrix().orElseThrow(), covariance.standardizing());
    }
}
