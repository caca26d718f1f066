package org.truefactor.internal.data;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.GramSum;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Memory;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/**
 * Pearson correlations, each from the rows that have both variables.
 *
 * @param counts the weight of those rows, for each pair
 */
public record Pairwise(double[][] correlations, double[][] counts) {
    private static final int BLOCK = 512;

    /** Refuses a pair that is never observed together. A pair that does not vary together gets NaN. */
    public static Pairwise of(Rows rows) {
        return of(rows, rows.means(), rows.variances(), null, 0).observed(rows.schema());
    }

    /** Takes further complete rows by their covariance and total weight. A pair that is never observed gets NaN. */
    public static Pairwise of(
            Rows rows, double[] centres, double[] variances, @Nullable Covariance complete, double completeWeight) {
        int p = centres.length;
        Memory.require(21.0 * p * p, "Correlating " + p + " columns pair by pair");
        double[] scales = Vectors.map(variances, variance -> 1 / Math.sqrt(variance));
        // One product of the columns [z, observed, z squared] holds every pair's sums.
        GramSum products = new GramSum(3 * p);
        for (int from = 0; from < rows.count(); from += BLOCK) {
            double[][] block = new double[Math.min(BLOCK, rows.count() - from)][3 * p];
            for (int i = 0; i < block.length; i++) {
                double root = Math.sqrt(rows.weights()[from + i]);
                double[] z = Vectors.standardized(rows.values()[from + i], centres, scales);
                for (int j = 0; j < p; j++) {
                    if (!Double.isNaN(z[j])) {
                        block[i][j] = root * z[j];
                        block[i][p + j] = root;
                        block[i][2 * p + j] = root * z[j] * z[j];
                    }
                }
            }
            products.add(block, block.length);
        }
        double[][] sums = products.matrix();
        if (complete != null) {
            addComplete(sums, complete, centres, scales, completeWeight);
        }
        double[][] counts = Matrices.of(p, p, (a, b) -> sums[p + Math.min(a, b)][p + Math.max(a, b)]);
        double[][] correlations =
                Matrices.of(p, p, (a, b) -> a == b ? 1 : a > b ? 0 : correlation(sums, p, a, b, counts[a][b]));
        Matrices.mirrorUpper(correlations);
        return new Pairwise(correlations, counts);
    }

    /** Refuses a pair that is never observed together. */
    Pairwise observed(Schema schema) {
        for (int a = 0; a < counts.length; a++) {
            for (int b = a + 1; b < counts.length; b++) {
                if (counts[a][b] == 0) {
                    throw Refusal.ofColumn(
                            schema.column(b).name(),
                            schema.listed(a, b)
                                    + " are never observed in the same row, so nothing shows how they correlate. Leave out one of them. Only maximum likelihood with full information can link them through other columns.");
                }
            }
        }
        return this;
    }

    /** The least weight of rows behind any correlation. */
    public double fewest() {
        return Arrays.stream(counts).flatMapToDouble(Arrays::stream).min().orElseThrow();
    }

    /** Whether some pair has far fewer of the n rows than gaps at random would leave it, as in a split questionnaire. */
    public boolean split(double n) {
        return IntStream.range(0, counts.length)
                .anyMatch(a -> IntStream.range(0, a).anyMatch(b -> {
                    double expected = counts[a][a] * counts[b][b] / n;
                    return counts[a][b] < Math.min(expected / 2, expected - 4 * Math.sqrt(expected));
                }));
    }

    /** Refuses a pair whose correlation is not defined. */
    public Pairwise required(Schema schema) {
        for (int a = 0; a < correlations.length; a++) {
            for (int b = a + 1; b < correlations.length; b++) {
                if (Double.isNaN(correlations[a][b])) {
                    throw Refusal.ofColumn(
                            schema.column(b).name(),
                            "In the " + Words.count(counts[a][b], "row") + " with both " + schema.listed(a, b)
                                    + ", one of them does not vary, so they have no correlation. Leave out one of them.");
                }
            }
        }
        return this;
    }

    /** How many times noisier than with n complete rows each correlation is. */
    public double[][] inflation(double n) {
        return Matrices.mapRows(counts, row -> Vectors.map(row, count -> Math.sqrt(n / count)));
    }

    private static void addComplete(
            double[][] sums, Covariance complete, double[] centres, double[] scales, double weight) {
        int p = centres.length;
        double[][] raw = complete.rawMoments(centres, scales);
        double[] means = Vectors.standardized(complete.means(), centres, scales);
        for (int a = 0; a < p; a++) {
            for (int b = 0; b < p; b++) {
                sums[a][b] += weight * raw[a][b];
                sums[a][p + b] += weight * means[a];
                sums[p + a][p + b] += weight;
                sums[p + a][2 * p + b] += weight * raw[b][b];
            }
        }
    }

    private static double correlation(double[][] sums, int p, int a, int b, double count) {
        double sumA = sums[a][p + b];
        double sumB = sums[b][p + a];
        double squaresA = sums[p + b][2 * p + a];
        double squaresB = sums[p + a][2 * p + b];
        double spreadA = squaresA - sumA * sumA / count;
        double spreadB = squaresB - sumB * sumB / count;
        return spreadA > 1e-12 * squaresA && spreadB > 1e-12 * squaresB
                ? Math.max(-1, Math.min(1, (sums[a][b] - sumA * sumB / count) / Math.sqrt(spreadA * spreadB)))
                : Double.NaN;
    }
}
