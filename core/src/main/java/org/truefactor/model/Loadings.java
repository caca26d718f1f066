package org.truefactor.model;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/**
 * A model's loadings, for tables and charts. Each is a fresh copy.
 *
 * @param variables the names of the p rows
 * @param dimensions the names of the k columns, as in the scores
 * @param pattern p by k: the loadings, or the pattern of an oblique solution
 * @param correlations k by k: the dimensions' correlations, the identity unless the solution is oblique
 * @param variances each variable's total variance, in the loadings' metric
 */
public record Loadings(
        List<String> variables,
        List<String> dimensions,
        double[][] pattern,
        double[][] correlations,
        double[] variances) {
    /** A standardised loading of this size is worth reading. */
    public static final double SALIENT = 0.3;

    /** The variables' covariances with the dimensions: pattern times correlations. */
    public double[][] structure() {
        return Products.times(pattern, correlations);
    }

    /** Each variable's variance that the dimensions account for. */
    public double[] communalities() {
        double[][] structure = structure();
        return Vectors.of(pattern.length, j -> Vectors.dot(pattern[j], structure[j]));
    }

    /** The variance that each dimension accounts for; these sum to the communalities' total, oblique or not. */
    public double[] explained() {
        double[][] structure = structure();
        double[] explained = new double[dimensions.size()];
        for (int j = 0; j < pattern.length; j++) {
            for (int f = 0; f < explained.length; f++) {
                explained[f] += pattern[j][f] * structure[j][f];
            }
        }
        return explained;
    }

    /** Each dimension's share of the variables' total variance. */
    public double[] shares() {
        return Vectors.scaled(explained(), 1 / Vectors.sum(variances));
    }

    /** Whether the dimensions correlate. */
    public boolean oblique() {
        return !Arrays.deepEquals(correlations, Matrices.identity(correlations.length));
    }
}
