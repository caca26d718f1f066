package org.truefactor.factor;

import java.util.Arrays;
import java.util.Optional;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotated;

/**
 * How a row's factor scores are estimated (Grice 2001). Each is a k by k mix of one of two sets of sums: inverse(C) A,
 * whose sums are the posterior mean, or inverse(Psi) A. Here A is the unrotated loadings and C the correlations.
 */
public enum Scoring {
    /** The closest to the factors. */
    REGRESSION,
    /** Unbiased. */
    BARTLETT,
    /** Uncorrelated, with variance 1. */
    ANDERSON_RUBIN,
    /** Correlated as the factors are. */
    TEN_BERGE;

    boolean weighsByNoise() {
        return this == BARTLETT || this == ANDERSON_RUBIN;
    }

    /**
     * The matrix by which the row of sums is multiplied; empty where the sums do not determine every factor.
     *
     * @param slopes the sums' regression on the unrotated factors
     * @param spread the sums' covariance
     */
    Optional<double[][]> mix(Rotated rotated, double[][] slopes, double[][] spread) {
        double[][] axes = Matrices.transpose(rotated.axes());
        return switch (this) {
            case REGRESSION -> Optional.of(axes);
            case BARTLETT -> power(slopes, -1).map(inverse -> Products.times(inverse, axes));
            case ANDERSON_RUBIN -> whiten(rotated.matrix(), spread);
            case TEN_BERGE ->
                power(rotated.correlations(), 0.5)
                        .flatMap(root -> whiten(Products.times(rotated.matrix(), root), spread)
                                .map(white -> Products.times(white, root)));
        };
    }

    String title() {
        return switch (this) {
            case REGRESSION -> "regression";
            case BARTLETT -> "Bartlett";
            case ANDERSON_RUBIN -> "Anderson-Rubin";
            case TEN_BERGE -> "ten Berge";
        };
    }

    private static Optional<double[][]> whiten(double[][] mix, double[][] spread) {
        return power(Products.transposedTimes(mix, Products.times(spread, mix)), -0.5)
                .map(root -> Products.times(mix, root));
    }

    private static Optional<double[][]> power(double[][] matrix, double exponent) {
        double least = 1e-12 * Vectors.maxAbs(Matrices.diagonal(matrix));
        double[][] power = Eigen.apply(matrix, value -> value > least ? Math.pow(value, exponent) : Double.NaN);
        return Arrays.stream(power).allMatch(Vectors::finite) ? Optional.of(power) : Optional.empty();
    }
}
