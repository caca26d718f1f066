package org.truefactor.internal.rotate;

import java.util.Arrays;
import org.truefactor.internal.linalg.Vectors;

/** A measure of how far loadings are from simple structure. */
@FunctionalInterface
interface RotationCriterion {
    /** Gives the value, and writes its gradient. Both matrices have one row per factor. */
    double evaluate(double[][] loadings, double[][] gradient);

    /** Whether a sample of the variables may stand for all, as it may unless each has its own target. */
    default boolean exchangeable() {
        return true;
    }

    /** The sum of squared differences from the cells of a target that are not NaN (Browne 1972). */
    static RotationCriterion target(double[][] target) {
        return new RotationCriterion() {
            @Override
            public double evaluate(double[][] loadings, double[][] gradient) {
                double value = 0;
                for (int f = 0; f < loadings.length; f++) {
                    for (int j = 0; j < loadings[f].length; j++) {
                        double miss = Double.isNaN(target[f][j]) ? 0 : loadings[f][j] - target[f][j];
                        gradient[f][j] = 2 * miss;
                        value += miss * miss;
                    }
                }
                return value;
            }

            @Override
            public boolean exchangeable() {
                return false;
            }
        };
    }

    /** Gamma is 0 for quartimax, 1 for varimax and k / 2 for equamax. */
    static RotationCriterion orthomax(double gamma) {
        return (loadings, gradient) -> {
            double value = 0;
            for (int f = 0; f < loadings.length; f++) {
                double[] l = loadings[f];
                double[] g = gradient[f];
                double centre = gamma * Vectors.dot(l, l) / l.length;
                for (int j = 0; j < l.length; j++) {
                    g[j] = l[j] * (centre - l[j] * l[j]);
                }
                value += Vectors.dot(l, g) / 4;
            }
            return value;
        };
    }

    /** Direct oblimin (Jennrich and Sampson 1966) on the factors from {@code first} on. */
    static RotationCriterion oblimin(double gamma, int first) {
        return (loadings, gradient) -> {
            double[] rowSquares = new double[loadings[0].length];
            for (int f = first; f < loadings.length; f++) {
                Vectors.addSquares(rowSquares, loadings[f]);
            }
            double total = Vectors.sum(rowSquares);
            double value = 0;
            for (int f = first; f < loadings.length; f++) {
                double[] l = loadings[f];
                double[] g = gradient[f];
                double centre = gamma == 0 ? 0 : gamma * (total - Vectors.dot(l, l)) / l.length;
                for (int j = 0; j < l.length; j++) {
                    g[j] = l[j] * (rowSquares[j] - l[j] * l[j] - centre);
                }
                value += Vectors.dot(l, g) / 4;
            }
            return value;
        };
    }

    /** The sum over variables of the geometric mean of squared loadings plus epsilon (Yates 1987; Browne 2001). */
    static RotationCriterion geomin(double epsilon) {
        return (loadings, gradient) -> {
            int k = loadings.length;
            double[] means = Vectors.filled(loadings[0].length, 1);
            // One root for many factors at a time: few enough that their product cannot underflow.
            for (int from = 0; from < k; from += 32) {
                double[] products = Vectors.filled(means.length, 1);
                for (double[] l : Arrays.copyOfRange(loadings, from, Math.min(k, from + 32))) {
                    for (int j = 0; j < l.length; j++) {
                        products[j] *= l[j] * l[j] + epsilon;
                    }
                }
                means = Vectors.times(means, Vectors.map(products, product -> Math.exp(Math.log(product) / k)));
            }
            double factor = 2.0 / k;
            for (int f = 0; f < k; f++) {
                double[] l = loadings[f];
                double[] g = gradient[f];
                for (int j = 0; j < l.length; j++) {
                    g[j] = factor * means[j] * l[j] / (l[j] * l[j] + epsilon);
                }
            }
            return Vectors.sum(means);
        };
    }
}
