package org.truefactor.internal.scale;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.truefactor.data.Schema;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.correlate.Polychoric;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.ItemSummary;
import org.truefactor.statistics.Scale;

/** Classical item analysis: each item's distribution, and each scale's internal consistency. */
public final class ItemAnalysis {
    private ItemAnalysis() {}

    public static List<ItemSummary> items(Dataset data) {
        if (!data.hasMeans()) {
            throw new Refusal(
                    Refusal.Code.NOT_ESTIMABLE,
                    "The items' means and answer counts are left out: they need the rows themselves.");
        }
        Schema schema = data.schema();
        double[] means = data.means();
        double[] variances = data.variances();
        // Sums of weights in another order differ by rounding.
        double[] gaps = Vectors.map(
                data.observedWeights(), observed -> data.n() - observed < 1e-10 * data.n() ? 0 : data.n() - observed);
        Optional<Rows> rows = data.rowsIfFew();
        return IntStream.range(0, schema.size())
                .mapToObj(j -> {
                    double origin = ScaleKeys.origin(schema.column(j));
                    double n = data.n() - gaps[j];
                    return new ItemSummary(
                            schema.column(j).name(),
                            origin + means[j],
                            Math.sqrt(variances[j] * n / (n - 1)),
                            gaps[j],
                            rows.map(held -> counts(held, j, origin)).orElseGet(TreeMap::new));
                })
                .toList();
    }

    /** All follows from each item's covariance with its scale's sum, so wide data needs no matrix. */
    public static List<Scale> scales(Dataset data, ScaleKeys keys) {
        double[] variances = data.variances();
        double[][] withSums = covariance(data).times().apply(keys.keys());
        return IntStream.range(0, withSums.length)
                .mapToObj(f -> {
                    int[] items = keys.items(f);
                    double[] key = keys.keys()[f];
                    double total = Vectors.dot(withSums[f], key);
                    double own = Vectors.sum(Vectors.select(variances, items));
                    List<Scale.Item> listed = Arrays.stream(items)
                            .mapToObj(j -> {
                                double withRest = key[j] * withSums[f][j] - variances[j];
                                double rest = total - 2 * withRest - variances[j];
                                return new Scale.Item(
                                        data.schema().column(j).name(),
                                        key[j] < 0,
                                        items.length < 2 ? Double.NaN : withRest / Math.sqrt(rest * variances[j]),
                                        alpha(items.length - 1, own - variances[j], rest));
                            })
                            .toList();
                    return new Scale(
                            keys.factors().get(f),
                            listed,
                            alpha(items.length, own, total),
                            ordinalAlpha(data, items, key));
                })
                .toList();
    }

    /** Cronbach's alpha of m items, from the sum of their variances and the variance of their sum. */
    public static double alpha(int m, double variances, double total) {
        return m < 2 ? Double.NaN : m / (m - 1.0) * (1 - variances / total);
    }

    private static Symmetric covariance(Dataset data) {
        if (!data.hasGaps()) {
            return data.covariance().operator();
        } else if (data.wide()) {
            throw new Refusal(
                    Refusal.Code.NOT_ESTIMABLE,
                    "Alpha is left out: gaps in so few rows leave no estimate of the covariances.");
        }
        return Symmetric.of(Matrices.scaleBoth(
                data.saturated().gaps().pairwise().correlations(), Vectors.map(data.variances(), Math::sqrt)));
    }

    private static double ordinalAlpha(Dataset data, int[] items, double[] key) {
        Schema schema = data.schema().select(items);
        if (items.length < 2
                || schema.where(j -> schema.info(j).scale().isEmpty()).length > 0
                || data.rowsIfFew().isEmpty()) {
            return Double.NaN;
        }
        Rows all = data.rows();
        Polychoric polychoric = Polychoric.of(
                new Rows(schema, Matrices.mapRows(all.values(), row -> Vectors.select(row, items)), all.weights()));
        double[][] pearson = Pairwise.whereObserved(polychoric.scored()).correlations();
        if (!polychoric.margins().stream().allMatch(Margin::isOrdinal)
                || !Arrays.stream(pearson).allMatch(Vectors::finite)) {
            return Double.NaN;
        }
        double[] signs = Vectors.select(key, items);
        return alpha(
                items.length,
                items.length,
                Vectors.dot(signs, Products.times(polychoric.estimate(pearson).correlations(), signs)));
    }

    private static SortedMap<Double, Double> counts(Rows rows, int column, double origin) {
        double[] values = new double[Polychoric.MOST_LEVELS];
        double[] weights = new double[values.length];
        int seen = 0;
        for (int i = 0; i < rows.count(); i++) {
            double value = rows.values()[i][column];
            int at = 0;
            while (at < seen && values[at] != value) {
                at++;
            }
            if (Double.isNaN(value)) {
                continue;
            } else if (at == values.length) {
                return new TreeMap<>();
            }
            values[at] = value;
            weights[at] += rows.weights()[i];
            seen = Math.max(seen, at + 1);
        }
        SortedMap<Double, Double> counts = new TreeMap<>();
        IntStream.range(0, seen).forEach(c -> counts.put(origin + values[c], weights[c]));
        return counts;
    }
}
