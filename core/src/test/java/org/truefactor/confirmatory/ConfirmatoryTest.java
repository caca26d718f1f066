package org.truefactor.confirmatory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.Methods;
import org.truefactor.data.Input;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;
import org.truefactor.result.Chart;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Lavaan;
import org.truefactor.testing.Planted;

class ConfirmatoryTest {
    static final String THREE = "visual =~ x1 + x2 + x3; verbal =~ x4 + x5 + x6; speed =~ x7 + x8 + x9";
    static final String TWO = "order =~ C1 + C2 + C3 + C4 + C5; extra =~ E3 + E4 + E5 + E1 + E2";
    private static final Table HS = Examples.holzinger().table();

    static ConfirmatoryAnalysis cfa(String model, String... options) {
        Settings settings = ConfirmatoryAnalysis.of(model).settings();
        for (int i = 0; i < options.length; i += 2) {
            settings = settings.with(options[i], options[i + 1]);
        }
        return ConfirmatoryAnalysis.defaults().with(settings);
    }

    private static void assertAsLavaan(ConfirmatoryResult result, String key, double tolerance) {
        double[][] expected = Lavaan.matrix(key + ".parameters");
        assertClose(
                result.parameters().stream()
                        .limit(expected.length)
                        .map(each -> new double[] {
                            Math.abs(each.estimate()),
                            each.error(),
                            Math.abs(each.standardized()),
                            each.standardizedError()
                        })
                        .toArray(double[][]::new),
                expected,
                tolerance);
        Lavaan.assertTest(
                result.robust() ? result.scaledFit() : result.fitIndices(), Lavaan.vector(key + ".test"), tolerance);
        assertThat(result.srmr()).isCloseTo(Lavaan.vector(key + ".test")[7], within(tolerance));
    }

    @Test
    void maximumLikelihoodAgreesWithLavaan() {
        ConfirmatoryResult result = cfa(THREE).analyse(HS);
        assertAsLavaan(result, "ml", 1e-5);
        assertClose(
                new double[] {result.logLikelihood(), result.aic(), result.bic(), result.freeParameters()},
                Lavaan.vector("ml.information"),
                1e-3);
        assertClose(
                result.modificationIndices().stream()
                        .limit(5)
                        .map(each -> new double[] {each.index(), each.change(), each.standardizedChange()})
                        .toArray(double[][]::new),
                Lavaan.matrix("ml.modifications"),
                1e-3);
        assertClose(
                Matrices.transpose(result.validity().stream()
                        .map(each -> new double[] {each.compositeReliability(), each.averageVarianceExtracted()})
                        .toArray(double[][]::new)),
                Lavaan.matrix("ml.validity"),
                1e-5);
        assertThat(result.validity().get(0).htmt().get(1)).isCloseTo(Lavaan.vector("ml.htmt")[0], within(1e-6));
    }

    @Test
    void aHigherFactorWithConstraintsAndGapsAgreesWithLavaan() {
        Rows rows = Lavaan.table("gappy");
        ConfirmatoryResult result = cfa(
                        "visual =~ x1 + x2 + x3 + x9; verbal =~ a*x4 + a*x5 + x6; speed =~ x7 + x8 + x9; g =~ visual + verbal + speed; x2 ~~ x7",
                        "errors",
                        "robust")
                .analyse(rows.table());
        assertAsLavaan(result, "higher", 1e-3);
        Model saved = Methods.fromFields(Methods.toFields(result.model()));
        assertClose(
                Matrices.mapRows(Arrays.copyOf(rows.values(), 12), saved::scores),
                Lavaan.matrix("higher.scores"),
                1e-4);
        assertThat(result.charts())
                .filteredOn(Chart.Paths.class::isInstance)
                .singleElement()
                .satisfies(chart -> assertThat(((Chart.Paths) chart).links()).hasSize(4));
    }

    @Test
    void ordinalItemsAgreeWithLavaan() {
        Rows rows = Lavaan.table("survey");
        ConfirmatoryResult result = cfa(TWO, "correlation", "polychoric").analyse(rows.table());
        assertAsLavaan(result, "ordinal", 1e-4);
        assertClose(
                Matrices.mapRows(Arrays.copyOf(rows.values(), 5), result.model()::scores),
                Lavaan.matrix("ordinal.scores"),
                1e-3);
        assertThat(result.report().result().fields("fit").has("pValue")).isFalse();
    }

    /** lavaan's errors take continuous items to be normal, and ours do not, so only the estimates are the same. */
    @Test
    void mixedItemsHaveLavaansEstimates() {
        ConfirmatoryResult result = cfa(THREE, "correlation", "polychoric", "extraction", "minres")
                .analyse(Lavaan.table("mixed").table());
        double[][] expected = Lavaan.matrix("mixed.parameters");
        assertClose(Vectors.of(9, j -> result.parameters().get(j).estimate()), Matrices.column(expected, 0), 1e-4);
    }

    @Test
    void unitsAndTheFormOfTheInputDoNotMatter() {
        double[][] values = Examples.holzinger().values();
        ConfirmatoryResult plain = cfa(THREE).analyse(HS);
        Table odd = Table.of(
                HS.schema(), Matrices.of(values.length, 9, (i, j) -> Math.pow(100, j - 4) * (values[i][j] + 1e5)));
        for (Input input : List.of(
                odd, Moments.ofMatrix(HS.schema().names(), Moments.of(HS).covariance(), values.length))) {
            ConfirmatoryResult other = cfa(THREE).analyse(input);
            assertClose(other.model().loadings(), plain.model().loadings(), 1e-6);
            assertClose(other.loadingErrors(), plain.loadingErrors(), 1e-6);
        }
    }

    @Test
    void aMarkerItemGivesTheSameSolution() {
        ConfirmatoryModel marked = cfa("f =~ -2*x1 + x2 + x3; f ~~ NA*f").fit(HS);
        assertClose(
                Matrices.column(marked.loadings(), 0),
                Vectors.scaled(Matrices.column(cfa("f =~ x1 + x2 + x3").fit(HS).loadings(), 0), -1),
                1e-6);
        assertThat(Planted.codes(marked)).doesNotContain("scaled-twice");
        assertThat(Planted.codes(cfa("f =~ 1*x1 + x2 + x3; f ~~ f").fit(HS))).contains("scaled-twice");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '#',
            value = {
                "f =~ x1 + x2 + x10 # UNKNOWN_COLUMN # x10",
                "f =~ x1 + x2 + X3 # UNKNOWN_COLUMN # there is x3",
                "lonely =~ x1 + x2 # NOT_IDENTIFIED # lonely =~ x1, lonely =~ x2",
                "a =~ x1 + x2 + x3; b =~ x4 + x5; a ~~ 0*b # NOT_IDENTIFIED # of b =~ x4, b =~ x5, x4 ~~ x4 and x5 ~~ x5",
                "a =~ x1 + x2 + x3; a ~~ NA*a # NOT_IDENTIFIED # a ~~ a",
                "a =~ x1 + x2 + x3; b =~ x4 + x5 + x6; g =~ a + b # NOT_IDENTIFIED # g =~ a",
                "a =~ x1 + x2 + x3; b =~ x4 + x5 + x6; g =~ x1 + x2 + x3 + x4 + x5 + x6 # NOT_IDENTIFIED # orthogonal",
                "a =~ x1 + x2 + x3; x1 ~~ 0*x1; x2 ~~ 0*x2 # NOT_ESTIMABLE # not positive definite",
                "x1 ~~ x2 # INVALID_OPTION # no factor"
            })
    void refusesAModelAndSaysWhere(String model, Refusal.Code code, String words) {
        assertThatThrownBy(() -> cfa(model).fit(HS))
                .hasMessageContaining(words)
                .isInstanceOfSatisfying(
                        Refusal.class, refusal -> assertThat(refusal.code()).isEqualTo(code));
    }

    @Test
    void anImproperSolutionIsNeverShownAsSound() {
        List<String> names = List.of("a", "b", "c", "d");
        Moments heywood =
                Moments.ofMatrix(names.subList(0, 3), new double[][] {{1, .8, .8}, {.8, 1, .5}, {.8, .5, 1}}, 100);
        Moments oneFactor =
                Moments.ofMatrix(names, Matrices.of(4, 4, (i, j) -> i == j ? 1 : i / 2 == j / 2 ? 0.3 : 0.4), 100);
        Moments noMinimum =
                Moments.ofMatrix(names.subList(0, 3), new double[][] {{1, .3, .3}, {.3, 1, -.3}, {.3, -.3, 1}}, 100);
        assertUnsound(cfa("f =~ a + b + c").analyse(heywood), "IMPROPER", "negative, for a (");
        assertUnsound(cfa("f =~ a + b; g =~ c + d").analyse(oneFactor), "IMPROPER", "f ~~ g (1.333)");
        assertUnsound(cfa("f =~ a + b + c").analyse(noMinimum), "DID NOT CONVERGE", "did not converge");
    }

    private static void assertUnsound(ConfirmatoryResult result, String headline, String warning) {
        assertThat(result.report().findings().get(0)).contains(headline);
        assertThat(result.report().diagnostics().toString()).contains(warning);
        assertThat(result.model().admissible()).isFalse();
        assertThatThrownBy(result.model()::usualOutput).hasMessageContaining("improper");
    }

    @Test
    void withoutAModelOneHalfIsExploredAndTheOtherConfirms() {
        ConfirmatoryResult result =
                ConfirmatoryAnalysis.defaults().analyse(Examples.table(Examples.planted(601, 8, 2, 0.7, 0.3, 1)));
        assertThat(result.syntax().text()).contains("=~ v1 + v3 + v5 + v7", "=~ v2 + v4 + v6 + v8");
        assertThat(result.exploration().orElseThrow().model().info().rows()).isEqualTo(300);
        assertThat(result.model().info().rows()).isEqualTo(301);
    }

    @Test
    void anExploratoryResultProposesItsModel() {
        ConfirmatoryResult result = ConfirmatoryAnalysis.proposedBy(
                        FactorAnalysis.defaults().withFactors(3).fit(HS))
                .analyse(HS);
        assertThat(result.fitIndices().chiSquare()).isCloseTo(Lavaan.vector("ml.test")[0], within(1e-3));
    }
}
