package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Job;
import org.truefactor.run.Monitor;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

class BadInputTest {
    private final double[][] values = Examples.holzinger().values();

    private Table withColumns(boolean first, Function<double[], double[]> more) {
        return Examples.table(Matrices.mapRows(
                values, row -> first ? Vectors.concat(more.apply(row), row) : Vectors.concat(row, more.apply(row))));
    }

    private static double round(double value, int decimals) {
        return Math.rint(value * Math.pow(10, decimals)) / Math.pow(10, decimals);
    }

    private static void assertLeftOut(Table table, String code, String... words) {
        FactorModel model = fa("factors", "3").fit(table);
        assertClose(model.uniquenesses(), vector("hs.uniquenesses"), 1e-6);
        assertThat(said(model, code)).contains(words);
    }

    @ParameterizedTest
    @CsvSource({"true, 1", "false, 1", "true, 2", "false, 4", "true, 14"})
    void roundedTotalsAreLeftOutWhereverTheyStand(boolean first, int decimals) {
        assertLeftOut(
                withColumns(first, x -> new double[] {round(Vectors.sum(x) / 9, decimals)}),
                "total-column",
                first ? "v1 was left out: it is the mean" : "v10 was left out: it is the mean");
        assertLeftOut(
                withColumns(first, x -> new double[] {
                    round(Vectors.sum(x), decimals),
                    round((x[0] + x[1] + x[2]) / 3, decimals),
                    round(x[3] + x[4] + x[5], decimals),
                    round(x[6] + x[7] + x[8], decimals)
                }),
                "total-column",
                "the sum of",
                "the mean of");
    }

    @Test
    void constantCopyAndIdentifierAreLeftOut() {
        assertLeftOut(withColumns(false, x -> new double[] {0.1}), "constant-column", "v10");
        assertLeftOut(
                withColumns(false, x -> new double[] {x[2], x[2]}),
                "copy-column",
                "v10 was left out",
                "v11 was left out");
        assertLeftOut(
                Examples.table(
                        Matrices.of(301, 10, (i, j) -> j == 0 ? (i == 7 ? Double.NaN : 3 * i + 1) : values[i][j - 1])),
                "identifier",
                "v1");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.02, 0.45})
    void totalIsFoundAmongGaps(double share) {
        double[][] gappy = Examples.withGaps(
                Matrices.mapRows(values, x -> Vectors.concat(x, new double[] {x[0] + x[1] + x[2]})), share, 1);
        assertThat(said(fa("factors", "3").fit(Examples.table(gappy)), "total-column"))
                .contains("v10", "v1, v2 and v3");
    }

    @Test
    void columnThatIsOnlyNearATotalStays() {
        Draws draws = new Draws(1, 0);
        Table table = withColumns(false, x -> new double[] {round(Vectors.sum(x) / 9 + 0.03 * draws.normal(), 3)});
        assertThat(fa("factors", "3").fit(table).uniquenesses()).hasSize(10);
    }

    @Test
    void wideCopyIsLeftOut() {
        double[][] wide = Examples.planted(20, 60, 2, 0.7, 0, 1);
        Stream.of(wide).forEach(row -> row[40] = row[7]);
        assertThat(said(fa("factors", "2").fit(Examples.table(wide)), "copy-column"))
                .contains("v41");
    }

    @Test
    void otherDependencyIsRefusedWithItsMembers() {
        assertThatThrownBy(() ->
                        fa("factors", "3").fit(withColumns(false, x -> new double[] {2 * x[1] - 0.7 * x[5] + 3})))
                .hasMessageContaining("v2, v6 and v10")
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.columns()).contains("v10"));
    }

    @Test
    void causesAndRemediesAreNamed() {
        Table table = Examples.table(values);
        assertThatThrownBy(() -> fa("factors", "6").fit(table)).hasMessageContaining("at most 5 factors");
        assertThatThrownBy(() -> fa("factors", "3").fit(Examples.table(Arrays.copyOf(values, 4))))
                .hasMessageContaining("4 rows can identify at most 2");
        assertThatThrownBy(() -> fa().fit(Examples.table(Arrays.copyOf(values, 2))))
                .hasMessageContaining("at least 3 rows");
        assertLeftOut(withColumns(false, x -> new double[] {Double.NaN}), "empty-columns", "v10");
        assertThatThrownBy(() -> fa().fit(withColumns(false, x -> new double[] {1 / Math.floor(x[2])})))
                .hasMessageContaining("v10 has an infinite value");
        assertThatThrownBy(() -> fa().fit(Table.of(table.schema(), values, Vectors.filled(301, -1))))
                .hasMessageContaining("negative weight");
        assertThatThrownBy(() -> fa("extraction", "PCA")).hasMessageContaining("use the method pca");
        assertThatThrownBy(() -> fa("rotation", "varimaxx")).hasMessageContainingAll("varimaxx", "oblimin");
        assertThat(said(fa("factors", "1").fit(Reference.moments(Matrices.identity(5), 100)), "weak-factor"))
                .contains("Factor1");
    }

    @Test
    void variablesKeepTheirOrder() {
        assertThat(fa("factors", "2")
                        .fit(Examples.table(Examples.planted(200, 12, 2, 0.7, 0, 1)))
                        .info()
                        .variables()
                        .names())
                .startsWith("v1", "v2")
                .endsWith("v10", "v11", "v12");
    }

    @Test
    void monitorSeesProgressAndCanCancel() {
        Set<String> stages = Collections.synchronizedSet(new HashSet<>());
        Monitor monitor = new Monitor() {
            @Override
            public void progress(String stage, double share) {
                stages.add(stage);
            }

            @Override
            public boolean cancelled() {
                return stages.contains("Bootstrap");
            }
        };
        assertThatThrownBy(() -> Job.run(
                        monitor,
                        () -> fa("bootstrap", "100000")
                                .analyse(Examples.table(values))
                                .report()))
                .isInstanceOf(Cancelled.class);
        assertThat(stages).contains("Reading rows", "Parallel analysis", "Rotating");
    }
}
