package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.truefactor.Methods;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.result.Analysis;
import org.truefactor.result.Report;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

/** Seeded awkward tables. -Dawkward=5000 runs more than the quick slice. */
class AwkwardFactorsTest {
    private static final int TABLES = Integer.getInteger("awkward", 200);

    private static <T> T pick(Draws draws, List<T> choices) {
        return choices.get(draws.source().nextInt(choices.size()));
    }

    private static Table table(Draws draws, long seed) {
        int n = pick(draws, List.of(2, 3, 5, 12, 12, 30, 30, 80, 80, 200));
        int p = pick(draws, List.of(1, 2, 3, 4, 6, 6, 7, 10, 10, 14));
        double[][] values = Examples.planted(
                n,
                p,
                pick(draws, List.of(1, 2, 3)),
                pick(draws, List.of(0.0, 0.5, 0.7, 0.8, 0.999, 0.9999999)),
                pick(draws, List.of(0.0, 0.5, 0.99)),
                seed);
        double step = pick(draws, List.of(0.0, 0.0, 1.0, 3.0));
        double copyNoise = pick(draws, List.of(-1.0, -1.0, -1.0, -1.0, -1.0, 0.0, 1e-9, 1e-4));
        int spread = pick(draws, List.of(0, 0, 8, 150));
        double[] units =
                Vectors.of(p, j -> Math.pow(10, spread * (2 * draws.source().nextDouble() - 1)));
        for (double[] row : values) {
            row[p - 1] = copyNoise < 0 ? row[p - 1] : row[0] + copyNoise * draws.normal();
            Arrays.setAll(row, j -> units[j] * (step > 0 ? Math.rint(row[j] / step) : row[j]));
        }
        int weighting = pick(draws, List.of(0, 0, 0, 1, 12));
        double[] weights =
                Vectors.of(n, i -> Math.pow(10, weighting * draws.source().nextDouble()));
        return Table.of(
                Examples.table(values).schema(),
                Examples.withGaps(values, pick(draws, List.of(0.0, 0.0, 0.0, 0.0, 0.1, 0.1, 0.5, 0.95)), seed),
                draws.source().nextBoolean() ? weights : Vectors.map(weights, Math::rint));
    }

    private static FactorAnalysis analysis(Draws draws) {
        FactorAnalysis analysis = fa(
                "factors",
                pick(draws, List.of("auto", "auto", "1", "2", "3")),
                "starts",
                "4",
                "parallel-draws",
                "20",
                "correlation",
                pick(draws, List.of("pearson", "pearson", "pearson", "spearman", "polychoric")));
        for (Option<?> option : List.of(
                FactorAnalysis.EXTRACTION,
                RotationOptions.ROTATION,
                FactorAnalysis.MISSING,
                FactorAnalysis.SCORING,
                FactorAnalysis.PRESET)) {
            if (draws.source().nextBoolean()) {
                // Without a target, that rotation is always refused.
                List<String> choices = option.choices().stream()
                        .filter(choice -> !choice.equals("target"))
                        .toList();
                analysis = analysis.with(analysis.settings().with(option.name(), pick(draws, choices)));
            }
        }
        return analysis;
    }

    @Test
    void giveAFiniteResultOrARefusal() {
        int fitted = 0;
        List<String> faults = new ArrayList<>();
        for (int seed = 0; seed < TABLES; seed++) {
            Draws draws = new Draws(seed, 7);
            Table table = table(draws, seed);
            FactorAnalysis settings = analysis(draws);
            Analysis<FactorModel> analysis = null;
            try {
                analysis = settings.analyse(table);
                check(analysis, table);
                fitted++;
            } catch (RuntimeException | AssertionError thrown) {
                if (analysis != null
                        || !(thrown instanceof Refusal)
                        || thrown.getMessage().contains("NaN")) {
                    faults.add("seed " + seed + ": " + thrown + " at "
                            + Stream.of(thrown.getStackTrace())
                                    .filter(frame -> frame.getClassName().contains("truefactor"))
                                    .limit(4)
                                    .toList());
                }
            }
        }
        assertThat(faults).isEmpty();
        assertThat(fitted).isGreaterThan(TABLES / 4);
    }

    private static void check(Analysis<FactorModel> analysis, Table table) {
        FactorModel model = analysis.model();
        Report report = analysis.report();
        assertThat(report.findings() + report.methods() + report.diagnostics()).doesNotContain("NaN", "Infinity");
        assertThat(analysis.charts()).isNotEmpty();
        Model restored = Methods.fromFields(Methods.toFields(model));
        double[] communalities = model.loadingTable().orElseThrow().communalities();
        for (int j = 0; j < communalities.length && model.info().converged(); j++) {
            if (model.uniquenesses()[j] > 0.0051) {
                assertThat(communalities[j] + model.uniquenesses()[j]).isCloseTo(1, within(1e-5));
            }
        }
        Schema variables = model.info().variables();
        // A scale with too few answers has no mean.
        Applier applier = Applier.of(
                restored,
                variables,
                model.outputs().stream()
                        .filter(output -> output != Output.SCALE_MEANS)
                        .toList());
        for (double[] row : Rows.of(table.select(variables.names().stream()
                        .mapToInt(table.schema()::indexOf)
                        .toArray()))
                .values()) {
            assertThat(Vectors.finite(applier.apply(row))).as("finite outputs").isTrue();
        }
    }

    @Test
    void oneModelGivesTheSameAnswersOnManyThreads() {
        double[][] rows = Examples.bfi().values();
        FactorModel model =
                fa("factors", "5", "scoring", "ten-berge").fit(Examples.bfi().table());
        double[][] together = Stream.of(rows).parallel().map(model::scores).toArray(double[][]::new);
        assertThat(together).isDeepEqualTo(Matrices.mapRows(rows, model::scores));
    }
}
