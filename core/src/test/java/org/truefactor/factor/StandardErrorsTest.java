package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.testing.Close.assertClose;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.RotationSensitivity;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Report;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.statistics.AnalyticIntervals;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Lavaan;

class StandardErrorsTest {
    private static final String TARGET =
            "item,A,B,C;x1,,0,0;x2,,0,0;x3,,0,0;x4,0,,0;x5,0,,0;x6,0,,0;x7,0,0,;x8,0,0,;x9,0,0,";

    @ParameterizedTest
    @CsvSource({
        "oblimin, hs, errors normal",
        "kaiser, hs, errors normal normalization kaiser",
        "varimax, hs, errors normal rotation varimax",
        "target, hs, errors normal rotation target flip 2",
        "promax, hs, errors normal rotation promax",
        "none, hs, errors normal rotation none",
        "robust, hs, errors robust rotation geomin",
        "gaps, gappy, errors normal rotation geomin",
        "robustGaps, gappy, errors robust rotation geomin",
        "weights, hs, errors normal rotation geomin",
        "wlsmv, survey, errors robust rotation geomin correlation polychoric extraction dwls",
        "ulsmv, survey, errors robust rotation geomin correlation polychoric",
        "ordinalWeights, survey, errors robust rotation geomin correlation polychoric extraction dwls"
    })
    void agreeWithLavaan(String key, String table, String options) {
        double[][] loadings = Lavaan.matrix(key + ".loadings");
        int k = loadings[0].length;
        Rows rows = Lavaan.table(table);
        boolean weighted = key.endsWith("eights");
        FactorResult result = fa(options.split(" "))
                .with(RotationOptions.TARGET, key.equals("target") ? TARGET : "")
                .withFactors(k)
                .analyse(weighted ? Lavaan.weighted(rows) : rows.table());
        // lavaan counts weighted rows where we count Kish's n, which shows in the factor n / (n - 1).
        double tolerance = weighted ? 1e-3 : 1e-4;
        Alignment order = Alignment.matching(result.model().loadings(), loadings);
        AnalyticIntervals intervals = result.intervals();
        assertClose(order.apply(result.model().loadings()), loadings, tolerance);
        assertClose(
                Matrices.mapRows(intervals.loadings().errors(), row -> Vectors.select(row, order.order())),
                Lavaan.matrix(key + ".errors"),
                tolerance);

        double[][] phi = intervals.factorCorrelations().errors();
        assertClose(
                IntStream.range(0, k * k)
                        .filter(c -> c / k < c % k)
                        .mapToDouble(c -> phi[c / k][c % k])
                        .sorted()
                        .toArray(),
                Lavaan.vector(key + ".phi"),
                tolerance);
        assertClose(
                Matrices.column(intervals.uniquenesses().errors(), 0), Lavaan.vector(key + ".uniquenesses"), tolerance);
        if (intervals.robust()) {
            Lavaan.assertTest(result.scaledFit(), Lavaan.vector(key + ".test"), tolerance);
        }
    }

    @ParameterizedTest
    @EnumSource(
            value = Rotation.class,
            mode = EnumSource.Mode.EXCLUDE,
            names = {"NONE", "TARGET"})
    void theAxesFollowTheLoadingsAsAFreshRotationDoes(Rotation rotation) {
        double[][] unrotated =
                fa().withFactors(3).fit(Examples.holzinger().table()).unrotatedLoadings();
        Rotator rotator =
                new Rotator(fa("normalization", "kaiser").withRotation(rotation).settings(), false);
        Rotated rotated = rotator.rotate(unrotated);
        double[][] near = Matrices.copy(unrotated);
        Matrices.addTo(near, 1e-4, new Draws(1, 0).normals(9, 3));
        assertClose(
                RotationSensitivity.of(rotator, rotated, true).orElseThrow().apply(near),
                rotator.rotateLike(near, rotated).axes(),
                2e-6);
    }

    @Test
    void aFrequencyIsSoManyRows() {
        Rows survey = Lavaan.table("survey");
        Table counted = survey.reweighted(Vectors.of(800, i -> i < 200 ? 2 : 1)).table();
        Table repeated = Table.of(survey.schema(), Matrices.of(1000, 10, (i, j) -> survey.values()[i % 800][j]));
        for (String correlation : List.of("pearson", "polychoric")) {
            FactorAnalysis analysis =
                    fa("errors", "robust", "correlation", correlation).withFactors(2);
            FactorResult once = analysis.analyse(counted);
            FactorResult twice = analysis.analyse(repeated);
            assertClose(
                    once.intervals().loadings().errors(),
                    twice.intervals().loadings().errors(),
                    1e-6);
            assertClose(
                    new double[] {once.scaledFit().chiSquare()},
                    new double[] {twice.scaledFit().chiSquare()},
                    1e-3);
        }
    }

    @Test
    void ordinalItemsGetTheCorrectedTestByDefault() {
        Report report = fa("correlation", "polychoric")
                .withFactors(2)
                .analyse(Lavaan.table("survey").table())
                .report();
        assertClose(
                Reference.numbers(report, "fit.scaled.chiSquare"), new double[] {Lavaan.vector("ulsmv.test")[0]}, 0.01);
        assertThat(report.result().has("omitted")).isFalse();
        assertThat(report.methods()).contains("ULSMV");
    }

    @Test
    void dwlsHoldsACommunalityAtItsBound() {
        double[][] z = new Draws(1, 0).normals(500, 3);
        Table table = Examples.table(Matrices.of(
                500, 3, (i, j) -> Math.rint(j == 0 ? z[i][1] + z[i][2] + z[i][0] / 2 : z[i][j] + z[i][0] / 3)));
        FactorModel model = fa("extraction", "dwls", "correlation", "polychoric")
                .withFactors(1)
                .fit(table);
        assertThat(model.info().converged()).isTrue();
        assertClose(
                new double[] {model.loadings()[0][0], model.uniquenesses()[0]},
                new double[] {Math.sqrt(0.995), 0.005},
                1e-6);
    }

    @Test
    void whatIsNotValidIsLeftOutWithTheReason() {
        Table hs = Examples.holzinger().table();
        Moments heywood = Reference.moments(new double[][] {{1, .8, .8}, {.8, 1, .5}, {.8, .5, 1}}, 100);
        assertLeftOut(fa("errors", "normal").withFactors(1).analyse(heywood), "bound, as for v1");
        assertLeftOut(
                fa("errors", "normal", "correlation", "spearman").withFactors(3).analyse(hs), "Spearman");
        assertLeftOut(
                fa("errors", "robust").withFactors(3).analyse(Moments.of(hs)), "a matrix gives only normal errors");
        assertLeftOut(
                fa("errors", "normal", "extraction", "minres")
                        .withFactors(3)
                        .analyse(Lavaan.table("gappy").table()),
                "with gaps");
        // Two variables cannot determine a factor that no other shares.
        double[][] doublet = Matrices.of(6, 6, (a, b) -> a == b ? 1 : a / 4 == b / 4 ? 0.4 : 0);
        assertLeftOut(fa("errors", "normal").withFactors(2).analyse(Reference.moments(doublet, 500)), "singular");
        assertThatThrownBy(() -> fa("extraction", "dwls").withFactors(3).fit(Moments.of(hs)))
                .hasMessageContaining("DWLS needs the rows");
    }

    private static void assertLeftOut(FactorResult result, String reason) {
        assertThat(result.report().result().has("loadingErrors")).isFalse();
        assertThat(String.join(" ", result.report().result().texts("omitted"))).contains(reason);
    }
}
