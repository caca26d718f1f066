package org.truefactor.benchmarks.accuracy;

import java.util.Arrays;
import java.util.List;
import java.util.function.DoubleSupplier;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.correlate.Normal;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.AnalyticIntervals;

/**
 * Draws tables from a true model of 12 items and 3 factors. Prints how often the 95% intervals of its loadings, factor
 * correlations and uniquenesses cover the truth, and how often its tests reject at 5%. The arguments are the number of
 * tables for each design and their rows.
 */
public final class CoverageStudy {
    private static final int P = 12;
    private static final int K = 3;
    private static final double CORRELATION = 0.3;
    private static final String MODEL = "a =~ v1 + v4 + v7 + v10; b =~ v2 + v5 + v8 + v11; c =~ v3 + v6 + v9 + v12";
    private static final double[][] CUTS = {{-1.3, -0.5, 0.4, 1.2}, {0, 0.6, 1.1, 1.6}, {0.4}};

    /** The items, and the options under which they are fitted. */
    private enum Design {
        NORMAL("normal", "errors normal"),
        NORMAL_GAPS("normal, 10% gaps", "errors normal"),
        SKEWED_UNCORRECTED("skewed", "errors normal"),
        SKEWED("skewed", "errors robust"),
        SKEWED_GAPS("skewed, 10% gaps", "errors robust"),
        WEIGHTED("normal, sampling weights", "errors robust"),
        ORDINAL("ordinal", "errors robust correlation polychoric extraction dwls"),
        ORDINAL_MINRES("ordinal", "errors robust correlation polychoric extraction minres"),
        ORDINAL_GAPS("ordinal, 10% gaps", "errors robust correlation polychoric extraction dwls"),
        MIXED("ordinal and normal", "errors robust correlation polychoric extraction dwls");

        private final String items;
        private final String options;

        Design(String items, String options) {
            this.items = items;
            this.options = options;
        }

        Settings on(Settings defaults) {
            String[] words = options.split(" ", -1);
            Settings settings = TableOptions.screened(defaults);
            for (int i = 0; i < words.length; i += 2) {
                settings = settings.with(words[i], words[i + 1]);
            }
            return settings;
        }
    }

    private CoverageStudy() {}

    public static void main(String[] arguments) {
        int tables = arguments.length > 0 ? Integer.parseInt(arguments[0]) : 1000;
        int rows = arguments.length > 1 ? Integer.parseInt(arguments[1]) : 600;
        System.out.println(
                "| Items | Options | fa: loadings | correlations | uniquenesses | rejects | cfa: loadings | rejects | scalar step rejects | Left out |\n|---|---|---|---|---|---|---|---|---|---|");
        for (Design design : Design.values()) {
            List<double[]> trials =
                    Parallel.map(tables, seed -> trial(design, rows, new Draws(seed, design.items.hashCode())));
            double[][] used = trials.stream().filter(trial -> trial.length > 0).toArray(double[][]::new);
            System.out.println(Arrays.stream(Matrices.transpose(used))
                    .map(column -> Words.fixed(100 * Vectors.sum(column) / used.length, 1))
                    .collect(Collectors.joining(
                            " | ",
                            "| " + design.items + " | " + design.options + " | ",
                            " | " + (tables - used.length) + " |")));
        }
    }

    /** Empty where a statistic was left out. */
    private static double[] trial(Design design, int rows, Draws draws) {
        Table table = draw(design, rows, draws);
        double[][] pattern = Matrices.of(P, K, (j, f) -> j % K == f ? loading(j) : 0);
        try {
            FactorAnalysis fa = FactorAnalysis.defaults().withFactors(K).with(RotationOptions.STARTS, 3);
            FactorResult explored = fa.with(design.on(fa.settings()))
                    .analyse(table.select(IntStream.range(0, P).toArray()));
            AnalyticIntervals intervals = explored.intervals();
            Alignment order = Alignment.matching(explored.model().loadings(), pattern);
            double[][] loadings = order.apply(explored.model().loadings());
            double[][] phi =
                    order.apply(Matrices.transpose(order.apply(explored.model().factorCorrelations())));
            double[][] phiErrors =
                    Matrices.select(intervals.factorCorrelations().errors(), order.order());
            double[][] errors =
                    Matrices.mapRows(intervals.loadings().errors(), row -> Vectors.select(row, order.order()));
            ConfirmatoryAnalysis cfa = ConfirmatoryAnalysis.of(MODEL).with(ConfirmatoryAnalysis.GROUP, "g");
            ConfirmatoryResult confirmed = cfa.with(design.on(cfa.settings())).analyse(table);
            double[][] confirmedErrors = confirmed.loadingErrors();
            return new double[] {
                covered(P * K, c -> (loadings[c / K][c % K] - pattern[c / K][c % K]) / errors[c / K][c % K]),
                covered(K, f -> (phi[f][(f + 1) % K] - CORRELATION) / phiErrors[f][(f + 1) % K]),
                covered(
                        P,
                        j -> (explored.model().uniquenesses()[j] - 1 + loading(j) * loading(j))
                                / intervals.uniquenesses().errors()[j][0]),
                rejects((intervals.robust() ? explored.scaledFit() : explored.fitIndices()).pValue()),
                covered(P, j -> (confirmed.model().loadings()[j][j % K] - loading(j)) / confirmedErrors[j][j % K]),
                rejects((confirmed.robust() ? confirmed.scaledFit() : confirmed.fitIndices()).pValue()),
                rejects(confirmed
                        .invariance()
                        .get(confirmed.invariance().size() - 2)
                        .differenceTest()
                        .pValue())
            };
        } catch (Refusal leftOut) {
            return new double[0];
        }
    }

    private static double covered(int count, IntToDoubleFunction z) {
        return IntStream.range(0, count)
                        .filter(i -> Math.abs(z.applyAsDouble(i)) <= Normal.Z_95)
                        .count()
                / (double) count;
    }

    private static double rejects(double p) {
        return p < 0.05 ? 1 : 0;
    }

    private static double loading(int item) {
        return 0.55 + 0.07 * Math.floorDiv(item, K);
    }

    /** Skewed rows share a random scale, since with independent residuals the uncorrected test would hold anyway. */
    private static Table draw(Design design, int rows, Draws draws) {
        boolean skewed = design.items.startsWith("skewed");
        DoubleSupplier standard = () ->
                skewed ? (Math.exp(0.4 * draws.normal() - 0.08) - 1) / Math.sqrt(Math.expm1(0.16)) : draws.normal();
        double[][] values = new double[rows][P + 1];
        for (int i = 0; i < rows; i++) {
            double[] common = Vectors.of(K + 1, f -> standard.getAsDouble());
            double scale = skewed ? draws.source().nextDouble(0.4, 1.5) : 1;
            for (int j = 0; j < P; j++) {
                double factor = Math.sqrt(CORRELATION) * common[K] + Math.sqrt(1 - CORRELATION) * common[j % K];
                double value =
                        scale * (loading(j) * factor + Math.sqrt(1 - loading(j) * loading(j)) * standard.getAsDouble());
                boolean ordinal = design.items.startsWith("ordinal") && (design != Design.MIXED || j % 2 == 0);
                values[i][j] = design.items.endsWith("gaps") && draws.source().nextDouble() < 0.1
                        ? Double.NaN
                        : ordinal
                                ? (double) Arrays.stream(CUTS[j / K % CUTS.length])
                                        .filter(cut -> cut < value)
                                        .count()
                                : value;
            }
            values[i][P] = i % 2;
        }
        double[] weights = Vectors.of(rows, i -> design == Design.WEIGHTED ? Math.exp(0.5 * draws.normal()) : 1);
        return Table.of(
                Schema.of(Stream.concat(Column.numbered("v", P).stream(), Stream.of(Column.numeric("g")))
                        .toList()),
                values,
                weights);
    }
}
