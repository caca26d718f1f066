package org.truefactor.internal.correlate;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;

/**
 * The statistics that least squares fits, each with every row's influence on it. Their asymptotic covariance is the
 * cross-product of those influences, which are computed on demand and never held.
 */
public final class MomentInfluence {
    /** What a statistic estimates. */
    public enum Kind {
        /** Of two variables, in which an ordinal one has the variance 1. */
        COVARIANCE,
        VARIANCE,
        MEAN,
        THRESHOLD
    }

    /**
     * One statistic of variable a, with its sampling variance.
     *
     * @param b the other variable, or the number of the threshold
     */
    public record Statistic(Kind kind, int a, int b, double value, double variance) {}

    /** Writes the influence of the rows with these numbers, each as if its weight were 1. */
    @FunctionalInterface
    private interface Influence {
        void write(int[] rows, double[] into);
    }

    private record Entry(Statistic statistic, Influence influence) {}

    private final List<ItemInfluence> items;
    private final double[] weights;
    private final double[] multipliers;
    private final double unbiasing;
    private final CrossTables tables;
    private final Optional<CrossTables> squaredTables;
    private final List<Entry> entries = new ArrayList<>();

    /**
     * Takes the correlations that were estimated from the dataset's rows.
     *
     * @param standardized whether the statistics are the correlations alone; otherwise they are the covariances, then
     *     each variable's thresholds, or its mean and variance
     */
    public MomentInfluence(CorrelationEstimate estimate, boolean standardized) {
        Rows rows = estimate.data().rows();
        int p = rows.schema().size();
        weights = rows.weights();
        items = Parallel.map(
                p,
                20.0 * p * weights.length,
                j -> ItemInfluence.of(
                        rows,
                        j,
                        estimate.margins().isEmpty()
                                ? Margin.PLAIN
                                : estimate.margins().get(j)));
        // A frequency stands for so many independent rows; a sampling weight magnifies one.
        boolean frequencies = estimate.data().weights().whole();
        unbiasing = rows.n() / (rows.n() - 1);
        multipliers = Vectors.map(weights, weight -> Math.sqrt(unbiasing * (frequencies ? weight : weight * weight)));
        List<Levels> levels = items.stream().map(ItemInfluence::levels).toList();
        tables = new CrossTables(levels, weights);
        squaredTables =
                frequencies ? Optional.empty() : Optional.of(new CrossTables(levels, Vectors.times(weights, weights)));
        double[][] correlations = estimate.sample().matrix().orElseThrow();
        double[] sds = standardized
                ? Vectors.filled(p, 1)
                : Vectors.reciprocals(estimate.sample().scale());
        Parallel.map(
                        p,
                        5000.0 * p * p,
                        a -> IntStream.range(a + 1, p)
                                .mapToObj(b -> pair(a, b, correlations[a][b], sds[a] * sds[b], standardized))
                                .toList())
                .forEach(entries::addAll);
        double[] means = estimate.sample().covariance().means();
        for (int j = 0; j < p && !standardized; j++) {
            addOwn(j, means[j], sds[j]);
        }
    }

    public List<Statistic> statistics() {
        return entries.stream().map(Entry::statistic).toList();
    }

    /** The number of rows. */
    public int rows() {
        return weights.length;
    }

    /** Writes the influence of the rows with these numbers on one statistic, times a factor. */
    public void write(int statistic, int[] rows, double factor, double[] into) {
        entries.get(statistic).influence().write(rows, into);
        for (int i = 0; i < rows.length; i++) {
            into[i] *= factor * multipliers[rows[i]];
        }
    }

    private Entry pair(int a, int b, double r, double units, boolean standardized) {
        ItemInfluence first = items.get(a);
        ItemInfluence second = items.get(b);
        if (first.ordinal() && second.ordinal()) {
            return polychoric(a, b, r);
        }
        IntToDoubleFunction onCorrelation = first.ordinal()
                ? PairInfluence.polyserial(first, second, r, weights)
                : second.ordinal()
                        ? PairInfluence.polyserial(second, first, r, weights)
                        : PairInfluence.pearson(first, second, r, weights);
        return entry(
                Kind.COVARIANCE,
                a,
                b,
                r * units,
                standardized
                        ? onCorrelation
                        : i -> units * (onCorrelation.applyAsDouble(i) + r * (first.onLogSd(i) + second.onLogSd(i))));
    }

    private Entry polychoric(int a, int b, double r) {
        double[][] table = tables.table(a, b);
        double[][] cells = PairInfluence.polychoric(table, items.get(a), items.get(b), r);
        double[][] squares = squaredTables.map(other -> other.table(a, b)).orElse(table);
        int width = cells[0].length;
        double[] flat = new double[cells.length * width];
        double variance = 0;
        for (int row = 0; row < cells.length; row++) {
            System.arraycopy(cells[row], 0, flat, row * width, width);
            variance += Vectors.dot(squares[row], Vectors.times(cells[row], cells[row]));
        }
        int[] first = items.get(a).levels().codes();
        int[] second = items.get(b).levels().codes();
        return new Entry(new Statistic(Kind.COVARIANCE, a, b, r, unbiasing * variance), (rows, into) -> {
            for (int i = 0; i < rows.length; i++) {
                into[i] = flat[first[rows[i]] * width + second[rows[i]]];
            }
        });
    }

    private void addOwn(int j, double mean, double sd) {
        ItemInfluence item = items.get(j);
        int[] codes = item.levels().codes();
        for (int t = 0; t < item.thresholds().length; t++) {
            double[] byCode = item.thresholds()[t];
            entries.add(entry(Kind.THRESHOLD, j, t, item.margin().bounds()[t + 1], i -> byCode[codes[i]]));
        }
        if (!item.ordinal()) {
            entries.add(entry(Kind.MEAN, j, j, mean, i -> sd * item.onMean(i)));
            entries.add(entry(Kind.VARIANCE, j, j, sd * sd, i -> 2 * sd * sd * item.onLogSd(i)));
        }
    }

    private Entry entry(Kind kind, int a, int b, double value, IntToDoubleFunction byRow) {
        double[] all = Vectors.times(Vectors.of(weights.length, byRow), multipliers);
        return new Entry(new Statistic(kind, a, b, value, Vectors.dot(all, all)), (rows, into) -> {
            for (int i = 0; i < rows.length; i++) {
                into[i] = byRow.applyAsDouble(rows[i]);
            }
        });
    }
}
