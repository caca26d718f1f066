package org.truefactor;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;
import org.truefactor.text.Fields;

/** Every method but factor analysis, on seeded awkward tables. -Dawkward=3000 runs more than the quick slice. */
class AwkwardTablesTest {
    private static final int TABLES = Integer.getInteger("awkward", 40);
    private static final Column CLASS = Column.nominal("class", List.of("a", "b", "c", "unused"));

    private static double either(Draws draws, double... choices) {
        return choices[draws.source().nextInt(choices.length)];
    }

    /** Tiny, wide, near singular, tied, wildly scaled, wildly weighted or nearly empty; the last column is nominal. */
    private static Table table(long seed) {
        Draws draws = new Draws(seed, 8);
        int n = (int) either(draws, 2, 3, 4, 8, 20, 20, 60);
        int p = (int) either(draws, 1, 2, 3, 5, 5, 9, 25);
        double[][] values = Planted.of(
                        n, p, (int) either(draws, 0, 1, 3), either(draws, 0, 1e-9, 1e-4, 0.5, 0.5, 1, 1), seed)
                .values();
        double tie = either(draws, 0, 0, 0, 1, 5);
        double common = either(draws, 1, 1, 1, 1e-140, 1e140);
        double range = common == 1 ? either(draws, 0, 0, 4, 150) : 0;
        double[] units =
                Vectors.of(p, j -> common * Math.pow(10, range * draws.source().nextDouble(-1, 1)));
        double oddity = either(draws, 0, 0, 0, 1, 2, 3);
        double[][] rows = Matrices.mapRows(values, row -> {
            row[0] = oddity == 1 ? 7 : oddity == 2 ? row[p - 1] : oddity == 3 && draws.normal() > 1.5 ? 1e6 : row[0];
            return Vectors.of(
                    p + 1,
                    j -> j == p ? draws.source().nextInt(3) : units[j] * (tie > 0 ? Math.rint(row[j] / tie) : row[j]));
        });
        double heavy = either(draws, 0, 0, 0, 1, 12, -90);
        boolean whole = heavy > 0 && draws.source().nextBoolean();
        double[] weights =
                Vectors.of(n, i -> Math.pow(10, heavy * draws.source().nextDouble()));
        return Table.of(
                Schema.of(Stream.concat(Column.numbered("v", p).stream(), Stream.of(CLASS))
                        .toList()),
                Examples.withGaps(rows, either(draws, 0, 0, 0, 0.1, 0.1, 0.5, 0.95), seed),
                whole ? Vectors.map(weights, Math::rint) : weights);
    }

    private static Estimator<?> estimator(String method, long seed) {
        Draws draws = new Draws(seed, 9);
        Estimator<?> estimator = Methods.named(method).defaults();
        Settings settings = estimator.settings();
        for (Option<?> option : settings.options()) {
            List<String> choices =
                    switch (option.name()) {
                        case "components", "clusters" -> List.of("auto", "auto", "1", "2", "4");
                        case "standardize" -> List.of("true", "false");
                        case "starts" -> List.of("4");
                        case "max-clusters" -> List.of("3");
                        default -> option.choices();
                    };
            if (!choices.isEmpty()) {
                settings =
                        settings.with(option.name(), choices.get(draws.source().nextInt(choices.size())));
            }
        }
        return estimator.with(settings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pca", "ppca", "mixture", "classifier", "robust", "discrete"})
    void giveAFiniteResultOrARefusal(String method) {
        List<String> faults = new ArrayList<>();
        int fitted = 0;
        for (int seed = 0; seed < TABLES; seed++) {
            try {
                fitted += fitsSoundly(method, seed) ? 1 : 0;
            } catch (RuntimeException | AssertionError fault) {
                faults.add("\nseed " + seed + ": " + fault + " at "
                        + Arrays.asList(fault.getStackTrace()).subList(0, 5));
            }
        }
        assertThat(faults).isEmpty();
        assertThat(fitted).isGreaterThan(TABLES / 4);
    }

    /** A constant column of size 1e-140, whose filled gaps must be exact or their variance underflows. */
    @ParameterizedTest
    @ValueSource(strings = {"mixture", "classifier"})
    void tinyConstantColumnsWithGapsCanBeCharted(String method) {
        assertThat(fitsSoundly(method, 1435)).isTrue();
    }

    private static boolean fitsSoundly(String method, long seed) {
        Table table = table(seed);
        Analysis<?> analysis;
        try {
            analysis = estimator(method, seed).analyse(table);
        } catch (Refusal refusal) {
            assertThat(refusal.getMessage()).doesNotContain("NaN", "Infinity");
            return false;
        }
        Report report = analysis.report();
        assertThat(report.findings() + report.methods() + report.diagnostics()).doesNotContain("NaN", "Infinity");
        assertFinite(report.result());
        assertThat(analysis.charts()).doesNotContainNull();
        Model model = analysis.model();
        double[][] rows = Rows.of(table).values();
        double[][] results = Applier.of(model, table.schema(), model.outputs()).apply(rows);
        int[] used = model.info().variables().names().stream()
                .mapToInt(table.schema()::indexOf)
                .toArray();
        for (int i = 0; i < rows.length; i++) {
            boolean fitted = !Vectors.unobserved(Vectors.select(rows[i], used));
            assertThat(Vectors.finite(results[i])).as("row %d is finite", i).isEqualTo(fitted);
        }
        Model restored = Methods.fromFields(Methods.toFields(model));
        assertThat(Arrays.deepEquals(
                        Applier.of(restored, table.schema(), model.outputs()).apply(rows), results))
                .isTrue();
        return true;
    }

    private static void assertFinite(Object value) {
        if (value instanceof Fields fields) {
            fields.entries().values().forEach(AwkwardTablesTest::assertFinite);
        } else if (value instanceof List<?> list) {
            list.forEach(AwkwardTablesTest::assertFinite);
        } else if (value instanceof double[] vector) {
            assertThat(Vectors.finite(vector)).as("the result is finite").isTrue();
        }
    }
}
