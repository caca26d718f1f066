package org.truefactor.internal.retain;

import java.util.Arrays;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Cholesky;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.Vectors;

/**
 * Scores each number of factors by how sharply the eigenvalues fall after it, and by how well it sorts the variables.
 * The first finds the major factors of a long questionnaire, and the second finds strongly correlated ones.
 *
 * <p>The score of k is log(e(k) / (e(k + 1) + 0.1)) + 6 Q. The e are the eigenvalues with squared multiple correlations
 * on the diagonal. Q is the modularity (Newman 2006), on the partial correlations, of the groups that the variables
 * form by their largest varimax loading. The constants were fitted to real instruments and simulated ones together.
 */
final class ModularityRule {
    /** Keeps the ratio of two negligible eigenvalues from counting as a fall. */
    private static final double FLOOR = 0.1;

    private static final double MODULARITY_WEIGHT = 6;

    /** Stands for the weighted modularity of a single group, less p / n, as noise dilutes that of the others. */
    private static final double ONE_GROUP = 0.2;

    /** The cost of a group of under three variables that is also under half the mean size. */
    private static final double SMALL_GROUP = 0.7;

    /** A number whose log ratio is this far below another's is not worth a rotation. */
    private static final double OUT_OF_REACH = 1.5;

    private final double[][] partials;
    private final Eigen reduced;

    private ModularityRule(double[][] correlations, double ridge, int most) {
        int p = correlations.length;
        double[][] inverse = Cholesky.of(correlations, ridge).orElseThrow().inverse();
        double[] residual = Vectors.reciprocals(Matrices.diagonal(inverse));
        // Signed by the correlation, so that reversing an item changes nothing.
        partials = Matrices.of(
                p,
                p,
                (a, b) -> a == b
                        ? 0
                        : -inverse[a][b] * Math.sqrt(residual[a] * residual[b]) * Math.signum(correlations[a][b]));
        reduced = Tridiagonal.of(Matrices.plusDiagonal(
                        correlations, Vectors.map(residual, share -> Math.min(0, ridge - share))))
                .leading(most + 1);
    }

    /**
     * The scores of the numbers from 1 to {@code most} that are in contention. Polychoric correlations are first shrunk
     * to the size that they have between answers, for which the constants hold. A ridge of p / n steadies the partial
     * correlations of few rows, and an indefinite matrix gets as much more as it lacks.
     */
    static Map<Integer, Double> scores(
            SampleCorrelations sample, double[] attenuation, double rows, int most, UnaryOperator<double[][]> varimax) {
        int p = sample.size();
        double lacking = sample.indefinite() ? Math.max(0, -sample.spectrum().values(p)[p - 1]) : 0;
        double[][] correlations = Matrices.scaleBoth(
                sample.matrix()
                        .orElseGet(() -> sample.covariance()
                                .rawMoments(sample.covariance().means(), sample.scale())),
                attenuation);
        IntStream.range(0, p).forEach(j -> correlations[j][j] = 1);
        double noise = p / rows * Math.pow(Vectors.dot(attenuation, attenuation) / p, 2);
        return new ModularityRule(correlations, Math.max(noise, 1e-8) + lacking, most)
                .scores(most, ONE_GROUP - Math.min(1, noise), varimax);
    }

    private Map<Integer, Double> scores(int most, double oneGroup, UnaryOperator<double[][]> varimax) {
        double[] values = Vectors.map(reduced.values(), value -> Math.max(0, value));
        double[] falls = Vectors.of(most, i -> Math.log(values[i] / (values[i + 1] + FLOOR)));
        double steepest = Arrays.stream(falls).skip(1).max().orElse(0);
        double[][] loadings = reduced.loadings(partials.length, value -> value);
        Map<Integer, Double> scores = new TreeMap<>(Map.of(1, falls[0] + oneGroup));
        for (int k = 2; k <= most; k++) {
            if (values[k - 1] > 1e-6 && falls[k - 1] >= steepest - OUT_OF_REACH) {
                int count = k;
                double[][] rotated = varimax.apply(Matrices.mapRows(loadings, row -> Arrays.copyOf(row, count)));
                double grouping = grouping(rotated);
                if (Double.isFinite(grouping)) {
                    scores.put(k, falls[k - 1] + grouping);
                }
            }
        }
        return scores;
    }

    /** Not finite if some factor has no variable. */
    private double grouping(double[][] loadings) {
        int p = loadings.length;
        int k = Matrices.columns(loadings);
        int[] groups = Arrays.stream(loadings)
                .mapToInt(row -> Vectors.indexOfLargest(Vectors.map(row, Math::abs)))
                .toArray();
        int[] sizes = new int[k];
        double[] degrees = new double[k];
        double within = 0;
        for (int a = 0; a < p; a++) {
            sizes[groups[a]]++;
            degrees[groups[a]] += Vectors.sum(partials[a]);
            for (int b = 0; b < p; b++) {
                within += groups[a] == groups[b] ? partials[a][b] : 0;
            }
        }
        double total = Vectors.sum(degrees);
        double modularity = within / total - Vectors.dot(degrees, degrees) / (total * total);
        int smallest = Arrays.stream(sizes).min().orElseThrow();
        return smallest == 0
                ? Double.NaN
                : MODULARITY_WEIGHT * modularity - (smallest < Math.min(3, p / (2.0 * k)) ? SMALL_GROUP : 0);
    }
}
