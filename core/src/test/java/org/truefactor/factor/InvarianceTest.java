package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.numbers;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.testing.Close.assertClose;

import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.result.Analysis;
import org.truefactor.run.Job;
import org.truefactor.run.Monitor;
import org.truefactor.testing.Examples;

class InvarianceTest {
    /** The ways of fitting that every identity must hold for. */
    enum Way {
        ML(0, "extraction", "ml"),
        MINRES(0, "extraction", "minres"),
        FULL_INFORMATION(0.15, "missing", "fiml"),
        PAIRWISE(0.15, "missing", "pairwise"),
        SPEARMAN(0.1, "correlation", "spearman"),
        POLYCHORIC(0.1, "correlation", "polychoric");

        final double gaps;
        final FactorAnalysis analysis;

        Way(double gaps, String option, String value) {
            this.gaps = gaps;
            analysis = fa("factors", "2", option, value);
        }

        double[][] rows(long seed) {
            double[][] answers =
                    Matrices.mapRows(Examples.planted(300, 8, 2, 0.7, 0.3, seed), row -> Vectors.map(row, Math::rint));
            return Examples.withGaps(answers, gaps, seed);
        }
    }

    private static void assertSame(FactorModel found, FactorModel expected) {
        assertClose(found.uniquenesses(), expected.uniquenesses(), 1e-5);
        assertClose(found.loadings(), expected.loadings(), 1e-5);
        assertClose(found.factorCorrelations(), expected.factorCorrelations(), 1e-5);
    }

    @Property(tries = 18, seed = "1")
    void unitsAndOffsetsChangeNothing(@ForAll Way way, @ForAll long seed) {
        double[][] rows = way.rows(seed);
        double[] units = {1000, 1e-6, 1, 1e120, 1e-120, 2.54, 1, 1};
        double[] offsets = {0, 0, 1e8, 0, 0, -32, -1e9, 0};
        double[][] changed = Matrices.of(300, 8, (i, j) -> rows[i][j] * units[j] + offsets[j]);
        FactorModel found = way.analysis.fit(Examples.table(changed));
        FactorModel expected = way.analysis.fit(Examples.table(rows));
        assertSame(found, expected);
        assertClose(found.scores(changed[0]), expected.scores(rows[0]), 1e-4);
    }

    @Property(tries = 18, seed = "2")
    void orderOfRowsAndColumnsChangesNothing(@ForAll Way way, @ForAll long seed) {
        double[][] rows = way.rows(seed);
        FactorModel found =
                way.analysis.fit(Examples.table(Matrices.of(300, 8, (i, j) -> rows[i * 7 % 300][j * 3 % 8])));
        double[][] expected = way.analysis.fit(Examples.table(rows)).loadings();
        assertClose(found.loadings(), Matrices.of(8, 2, (j, f) -> expected[j * 3 % 8][f]), 1e-5);
    }

    @Property(tries = 18, seed = "3")
    void weightTwoIsARepeatedRow(@ForAll Way way, @ForAll long seed) {
        double[][] rows = way.rows(seed);
        Table repeated = Examples.table(
                Stream.concat(Stream.of(rows), Stream.of(rows).limit(100)).toArray(double[][]::new));
        Analysis<FactorModel> found =
                way.analysis.analyse(Table.of(repeated.schema(), rows, Vectors.of(300, i -> i < 100 ? 2 : 1)));
        Analysis<FactorModel> expected = way.analysis.analyse(repeated);
        assertSame(found.model(), expected.model());
        String[] keys = expected.report().statistics().keySet().stream()
                .filter(key -> !key.startsWith("rotation"))
                .toArray(String[]::new);
        assertClose(numbers(found.report(), keys), numbers(expected.report(), keys), 1e-4);
    }

    @ParameterizedTest
    @EnumSource(Way.class)
    void threadsChangeNoBit(Way way) {
        Table table = Examples.table(Examples.withGaps(
                Matrices.mapRows(Examples.planted(9000, 16, 2, 0.7, 0.3, 1), row -> Vectors.map(row, Math::rint)),
                way.gaps,
                1));
        double[][] alone =
                Job.run(Monitor.NONE, 1, () -> way.analysis.fit(table).loadings());
        assertThat(Job.run(Monitor.NONE, 5, () -> way.analysis.fit(table).loadings()))
                .isDeepEqualTo(alone);
    }

    @Test
    void otherWeightsCountAsKishsEffectiveRows() {
        Rows rows = Examples.holzinger();
        FactorModel model = fa("factors", "3")
                .fit(Table.of(rows.schema(), rows.values(), Vectors.of(301, i -> i < 100 ? 0.02 : 0.01)));
        assertThat(model.info().rows()).isCloseTo(401.0 * 401 / 601, within(1e-9));
        assertThat(said(model, "effective-n")).contains("Kish");
    }

    @Test
    void mergedPartitionsGiveTheFitOfOnePass() {
        Rows rows = Examples.bfi();
        Moments merged = IntStream.range(0, 4)
                .mapToObj(part ->
                        Moments.of(rows.where(i -> i / 700 == part).table()).toFields())
                .map(Moments::fromFields)
                .reduce(Moments::merge)
                .orElseThrow();
        // Unrotated, because a rotation's search stops within 1e-9 of its optimum, from wherever rounding led it.
        FactorAnalysis analysis = fa("factors", "3", "missing", "listwise", "rotation", "none");
        FactorModel whole = analysis.fit(rows.table());
        assertClose(merged.covariance(), Moments.of(rows.table()).covariance(), 1e-13);
        assertThat(said(analysis.fit(merged), "listwise")).contains("364", "2436");
        assertClose(analysis.fit(merged).scores(rows.values()[0]), whole.scores(rows.values()[0]), 1e-9);
    }
}
