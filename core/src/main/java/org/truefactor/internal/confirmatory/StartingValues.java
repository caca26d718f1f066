package org.truefactor.internal.confirmatory;

import java.util.Arrays;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.ToDoubleFunction;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/** A rough solution: each factor is the first principal axis of its indicators, and correlates as they do. */
final class StartingValues implements ToDoubleFunction<Specification.Cell> {
    private static final double MOST_SHARED = 0.8;

    private final Specification model;
    private final GroupData data;
    private final double caution;
    private final double[][] correlations;
    /** Standardised, with a row for each factor. */
    private final double[][] loadings;

    private final double[] shared;
    private final double[] sds;
    private final double[] means;

    /**
     * Starts one group.
     *
     * @param theta whether an ordinal item's residual variance is 1, and not its total variance
     * @param caution from 0 to 1: how far to lean towards independent items, whose covariance is surely definite
     */
    StartingValues(Specification model, GroupData data, boolean theta, double caution) {
        this.model = model;
        this.data = data;
        this.caution = caution;
        int size = model.variables();
        double[][] sample = data.matrix();
        correlations =
                Matrices.of(size, size, (a, b) -> a < model.items && b < model.items ? sample[a][b] : a == b ? 1 : 0);
        loadings = Matrices.zeros(size, size);
        shared = new double[size];
        int[] parents = new int[size];
        model.factors().forEach(f -> model.indicators(f).forEach(v -> parents[v]++));
        model.factors().forEach(f -> extract(f, parents));
        sds = Arrays.copyOf(data.sds(), size);
        means = data.means();
        for (int j = 0; j < model.items; j++) {
            sds[j] /= theta && model.ordinal(j) ? Math.sqrt(1 - shared[j]) : 1;
        }
        model.factors().forEach(this::scale);
    }

    private void extract(int factor, int[] parents) {
        int[] own = model.indicators(factor).stream().mapToInt(v -> v).toArray();
        double[][] reduced = Matrices.select(correlations, own);
        // A row of the matrix has the axis's signs, where a vector of ones would be blind to reversed items.
        double[] axis =
                reduced[Vectors.indexOfLargest(Vectors.of(own.length, i -> Vectors.dot(reduced[i], reduced[i])))]
                        .clone();
        for (int step = 0; step < 8; step++) {
            for (int i = 0; i < own.length; i++) {
                reduced[i][i] = own.length == 1 ? MOST_SHARED : Math.max(0.1, Math.min(MOST_SHARED, axis[i] * axis[i]));
            }
            double[] image = Products.times(reduced, axis);
            axis = Vectors.scaled(image, 1 / Math.sqrt(Math.abs(Vectors.dot(image, axis))));
        }
        double sign = marker(factor).map(v -> Math.signum(fixed(v, factor))).orElse(1.0);
        double reference = marker(factor).isPresent()
                ? axis[model.indicators(factor).indexOf(marker(factor).get())]
                : Vectors.sum(axis);
        axis = Vectors.map(
                axis,
                value -> (reference < 0 ? -sign : sign)
                        * Math.copySign(Math.max(0.1, Math.min(Math.sqrt(MOST_SHARED), Math.abs(value))), value));
        for (int i = 0; i < own.length; i++) {
            loadings[factor][own[i]] = axis[i] / Math.sqrt(parents[own[i]]);
            shared[own[i]] += axis[i] * axis[i] / parents[own[i]];
        }
        for (int v = 0; v < factor; v++) {
            double sum = Vectors.dot(axis, Vectors.select(correlations[v], own)) / Vectors.dot(axis, axis);
            correlations[factor][v] = Math.max(-0.9, Math.min(0.9, sum));
            correlations[v][factor] = correlations[factor][v];
        }
    }

    /** A factor's unit comes from its fixed variance, or else from a fixed loading. */
    private void scale(int factor) {
        OptionalDouble variance = model.rule(Specification.variance(factor)).value();
        sds[factor] = variance.orElse(0) > 0
                ? Math.sqrt(variance.getAsDouble() / (1 - shared[factor]))
                : marker(factor)
                        .map(v -> Math.abs(loadings[factor][v] * sds[v] / fixed(v, factor)))
                        .orElse(1.0);
    }

    private Optional<Integer> marker(int factor) {
        return model.indicators(factor).stream()
                .filter(v -> fixed(v, factor) != 0)
                .findFirst();
    }

    private double fixed(int indicator, int factor) {
        return model.rule(Specification.loading(indicator, factor)).value().orElse(0);
    }

    @Override
    public double applyAsDouble(Specification.Cell cell) {
        int a = cell.a();
        int b = cell.b();
        return switch (cell.kind()) {
            case THRESHOLD -> data.thresholds(a)[b] * sds[a];
            case PATH ->
                b != model.items
                        ? loadings[b][a] * sds[a] / sds[b]
                        : a < model.items && !model.ordinal(a) ? means[a] : 0;
            case COVARIANCE ->
                a == b
                        ? (1 - shared[a] + 10 * caution * caution) * sds[a] * sds[a]
                        : a > model.items && shared[a] + shared[b] == 0
                                ? 0.8 * (1 - caution) * correlations[a][b] * sds[a] * sds[b]
                                : 0;
        };
    }

    /** The standard deviation of a variable, by which a cell's size is judged. */
    double sd(int variable) {
        return sds[variable];
    }
}
