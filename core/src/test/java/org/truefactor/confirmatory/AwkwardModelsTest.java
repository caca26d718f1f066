package org.truefactor.confirmatory;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.truefactor.Methods;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Applier;
import org.truefactor.model.Output;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

/** Small, gappy, lopsided and degenerate tables. The property awkward sets how many. */
class AwkwardModelsTest {
    private static final List<String> MODELS = List.of(
            "",
            "a =~ v1 + v3 + v5",
            "a =~ v1 + v3 + v5; b =~ v2 + v4 + v6",
            "a =~ l*v1 + l*v3; b =~ v2; c =~ v4 + v6; v1 ~~ v4",
            "a =~ v1 + v3; b =~ v2 + v4; c =~ v5 + v6; g =~ a + b + c",
            "a =~ 1*v1 + v3 + v5 + v2; a ~~ NA*a; v4 ~~ v6");

    @Test
    void giveAReportOrARefusal() {
        List<String> failures = new ArrayList<>();
        for (int seed = 0; seed < Integer.getInteger("awkward", 25); seed++) {
            Random random = new Random(seed);
            Table table = table(random);
            String[] options = {
                "correlation",
                pick(random, "pearson", "polychoric"),
                "errors",
                pick(random, "none", "normal", "robust"),
                "extraction",
                pick(random, "auto", "auto", "dwls", "minres"),
                "missing",
                pick(random, "auto", "auto", "listwise")
            };
            ConfirmatoryAnalysis cfa = ConfirmatoryTest.cfa(MODELS.get(random.nextInt(MODELS.size())), options)
                    .with(ConfirmatoryAnalysis.GROUP, pick(random, "", "", "v7"));
            Settings fa = FactorAnalysis.defaults().withFactors(1 + seed % 2).settings();
            for (int i = 0; i < options.length; i += 2) {
                fa = fa.with(options[i], options[i + 1]);
            }
            for (Estimator<?> estimator : List.of(cfa, FactorAnalysis.defaults().with(fa))) {
                try {
                    check(estimator.analyse(table), table);
                } catch (Refusal refusal) {
                    assertThat(refusal.getMessage()).doesNotContain("NaN");
                } catch (RuntimeException | AssertionError thrown) {
                    failures.add("seed " + seed + ": " + thrown + " at "
                            + List.of(thrown.getStackTrace()).subList(0, 3));
                }
            }
        }
        assertThat(failures).isEmpty();
    }

    private static void check(Analysis<?> analysis, Table table) {
        Report report;
        try {
            report = analysis.report();
            analysis.charts();
            Methods.fromFields(Methods.toFields(analysis.model()));
        } catch (Refusal late) {
            throw new AssertionError("A fitted model was refused: " + late.getMessage(), late);
        }
        assertThat(report.findings() + report.methods() + report.diagnostics()).doesNotContain("NaN", "Infinity");
        int p = analysis.model().info().variables().size();
        if (report.result().has("loadingErrors")) {
            assertThat(report.result()
                            .matrix(
                                    "loadingErrors",
                                    p,
                                    analysis.model()
                                            .loadingTable()
                                            .orElseThrow()
                                            .dimensions()
                                            .size()))
                    .hasNumberOfRows(p);
        }
        if (!analysis.model().outputs().isEmpty()) {
            double[][] rows = {{1, 0, 1, 0, 1, 0, 1}};
            assertThat(Vectors.finite(Applier.of(analysis.model(), table.schema(), List.of(Output.SCORES))
                            .apply(rows)[0]))
                    .isTrue();
        }
    }

    private static Table table(Random random) {
        int n = new int[] {8, 20, 60, 200}[random.nextInt(4)];
        double[][] values = Examples.planted(
                n, 7, 2, new double[] {0, 0.4, 0.7, 0.98}[random.nextInt(4)], random.nextDouble(), random.nextLong());
        double gaps = random.nextBoolean() ? 0 : 0.3 * random.nextDouble();
        for (int j = 0; j < 7; j++) {
            int kind = j == 6 ? 0 : random.nextInt(30);
            double cut = j == 6 ? 0 : random.nextGaussian();
            for (double[] row : values) {
                double value = kind < 8
                        ? (row[j] > cut ? 1 : 0)
                        : kind < 18
                                ? Math.rint(row[j])
                                : kind == 18 ? row[0] : kind == 19 ? 1e6 * Math.exp(2 * row[j]) : row[j];
                row[j] = random.nextDouble() < gaps ? Double.NaN : value;
            }
        }
        int weighting = random.nextInt(5);
        return Table.of(
                Schema.of(Column.numbered("v", 7)),
                values,
                Vectors.of(
                        n,
                        i -> weighting == 0
                                ? random.nextInt(4)
                                : weighting == 1 ? Math.exp(random.nextGaussian()) : 1));
    }

    private static String pick(Random random, String... choices) {
        return choices[random.nextInt(choices.length)];
    }
}
