package org.truefactor.benchmarks.accuracy;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.factor.Extraction;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.option.Settings;
import org.truefactor.statistics.StandardErrors;

/**
 * A seeded confirmatory model with data that it nearly fits. The seed's remainders choose the shape and the estimator,
 * so that consecutive seeds cover every pair. After the items, each row has its group and its weight.
 */
record RandomModel(
        Shape shape, Estimator estimator, ConfirmatoryAnalysis analysis, List<String> items, double[][] rows) {
    enum Shape {
        SIMPLE,
        CROSS_LOADING,
        CORRELATED_RESIDUALS,
        EQUAL,
        FIXED,
        MARKER,
        SECOND_ORDER,
        BIFACTOR,
        GROUPS,
        PARTIAL
    }

    enum Estimator {
        ML,
        MLR,
        FIML,
        FIML_ROBUST,
        WEIGHTED,
        WLSMV,
        ULSMV,
        WLSMV_GAPS,
        WLSMV_WEIGHTED
    }

    static RandomModel of(int seed) {
        Shape shape = Shape.values()[seed % Shape.values().length];
        Estimator estimator = Estimator.values()[seed % Estimator.values().length];
        Draws draws = new Draws(seed, 0);
        int k = (shape == Shape.SECOND_ORDER || shape == Shape.BIFACTOR ? 3 : 2)
                + draws.source().nextInt(2);
        int each = (shape == Shape.BIFACTOR ? 4 : 3) + draws.source().nextInt(2);
        List<String> items =
                IntStream.rangeClosed(1, k * each).mapToObj(j -> "x" + j).toList();
        boolean ordinal = estimator.compareTo(Estimator.WLSMV) >= 0;
        ConfirmatoryAnalysis analysis = ConfirmatoryAnalysis.of(syntax(shape, items, each))
                .with(ConfirmatoryAnalysis.ORTHOGONAL, shape == Shape.BIFACTOR)
                .with(ConfirmatoryAnalysis.CORRELATION, ordinal ? Correlation.POLYCHORIC : Correlation.PEARSON)
                .with(
                        ConfirmatoryAnalysis.EXTRACTION,
                        estimator == Estimator.ULSMV ? Extraction.MINRES : Extraction.AUTO)
                .with(
                        ConfirmatoryAnalysis.ERRORS,
                        estimator == Estimator.MLR || estimator == Estimator.FIML_ROBUST
                                ? StandardErrors.ROBUST
                                : StandardErrors.NORMAL);
        Settings settings = analysis.settings()
                .with("group", shape.compareTo(Shape.GROUPS) >= 0 ? "g" : "")
                .with("partial", shape == Shape.PARTIAL ? "f1 =~ x2; x2 ~ 1" : "");
        return new RandomModel(
                shape, estimator, analysis.with(settings), items, rows(estimator, ordinal, k, each, draws));
    }

    private static String syntax(Shape shape, List<String> items, int each) {
        int k = items.size() / each;
        List<String> lines = new ArrayList<>();
        for (int f = 0; f < k; f++) {
            List<String> terms = new ArrayList<>(items.subList(f * each, f * each + each));
            switch (shape) {
                case EQUAL -> IntStream.of(0, 1).forEach(j -> terms.set(j, "l" + lines.size() + "*" + terms.get(j)));
                case FIXED -> terms.set(0, "0.6*" + terms.get(0));
                case MARKER -> terms.set(0, "1*" + terms.get(0));
                default -> {}
            }
            lines.add("f" + (f + 1) + " =~ " + String.join(" + ", terms)
                    + (shape == Shape.MARKER ? "; f" + (f + 1) + " ~~ NA*f" + (f + 1) : ""));
        }
        lines.add(
                switch (shape) {
                    case CROSS_LOADING -> "f2 =~ x1";
                    case CORRELATED_RESIDUALS -> "x1 ~~ x5; x2 ~~ x6";
                    case FIXED -> "f1 ~~ 0.2*f2";
                    case SECOND_ORDER ->
                        IntStream.rangeClosed(1, k)
                                .mapToObj(f -> "f" + f)
                                .collect(Collectors.joining(" + ", "top =~ ", ""));
                    case BIFACTOR -> "top =~ " + String.join(" + ", items);
                    default -> "";
                });
        return String.join("\n", lines);
    }

    /** A general factor, group factors and a minor one; skewed noise; and groups that differ a little. */
    private static double[][] rows(Estimator estimator, boolean ordinal, int k, int each, Draws draws) {
        int p = k * each;
        int groups = 2 + draws.source().nextInt(2);
        int levels = 4 + draws.source().nextInt(2);
        double[][] loadings = Matrices.of(
                p,
                3,
                (j, c) -> c == 2
                        ? 0.12 * draws.normal()
                        : (j % each == 2 ? -1 : 1) * draws.source().nextDouble(0.35, 0.65));
        double[] units = Vectors.of(p, j -> j % each < 2 ? 1 : Math.exp(draws.normal() / 2));
        boolean gaps = Set.of(Estimator.FIML, Estimator.FIML_ROBUST, Estimator.WLSMV_GAPS)
                .contains(estimator);
        boolean weighted = estimator == Estimator.WEIGHTED || estimator == Estimator.WLSMV_WEIGHTED;
        double[][] rows = new double[400 + draws.source().nextInt(500)][p + 2];
        for (double[] row : rows) {
            double[] factors = Vectors.of(k + 2, f -> draws.normal());
            row[p] = 1 + draws.source().nextInt(groups);
            row[p + 1] = weighted ? draws.source().nextDouble(0.3, 2) : 1;
            for (int j = 0; j < p; j++) {
                double noise = draws.normal();
                double value = loadings[j][0] * (factors[k] + 0.2 * (row[p] - 1))
                        + loadings[j][1] * factors[j / each]
                        + loadings[j][2] * factors[k + 1]
                        + 0.65 * (noise + 0.15 * noise * noise);
                row[j] = gaps && draws.source().nextDouble() < 0.03
                        ? Double.NaN
                        : ordinal
                                ? Math.max(1, Math.min(levels, Math.rint(levels / 2.0 + 0.6 + 1.3 * value)))
                                : j + units[j] * value;
            }
        }
        return rows;
    }

    Table table() {
        int p = items.size();
        return Table.of(
                Schema.numeric(Stream.concat(items.stream(), Stream.of("g")).toList()),
                Matrices.mapRows(rows, row -> Arrays.copyOf(row, p + 1)),
                Matrices.column(rows, p + 1));
    }

    String csv() {
        return Arrays.stream(rows)
                .map(row -> Arrays.stream(row)
                        .mapToObj(value -> Double.isNaN(value) ? "NA" : Double.toString(value))
                        .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n", String.join(",", items) + ",g,w\n", "\n"));
    }
}
