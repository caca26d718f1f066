package org.truefactor.confirmatory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.confirmatory.ConfirmatoryTest.THREE;
import static org.truefactor.confirmatory.ConfirmatoryTest.TWO;
import static org.truefactor.confirmatory.ConfirmatoryTest.cfa;
import static org.truefactor.testing.Close.assertClose;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Lavaan;
import org.truefactor.text.Fields;

class MeasurementInvarianceTest {
    private static final String PLANTED = "a =~ v1 + v3 + v5 + v7; b =~ v2 + v4 + v6 + v8";

    private static void assertAsLavaan(ConfirmatoryResult result, String key) {
        double[][] expected = Lavaan.matrix(key);
        assertThat(result.invariance()).hasSize(expected.length);
        for (int m = 0; m < expected.length; m++) {
            InvarianceModel model = result.invariance().get(m);
            Lavaan.assertTest(result.robust() ? model.scaledFit() : model.fitIndices(), expected[m], 1e-4);
            assertThat(m == 0 ? 0 : model.differenceTest().chiSquare()).isCloseTo(expected[m][7], within(0.01));
        }
    }

    @Test
    void testsAndLatentMeansAgreeWithLavaan() {
        ConfirmatoryResult result = cfa(THREE, "group", "g").analyse(Lavaan.grouped(Lavaan.table("hs")));
        assertAsLavaan(result, "invariance");
        InvarianceModel scalar = result.invariance().get(2);
        assertClose(
                result.report().result().fields("invariance").list("latentMeans").stream()
                        .map(each -> new double[] {each.number("mean"), each.number("error")})
                        .toArray(double[][]::new),
                Lavaan.matrix("invariance.means"),
                1e-4);
        assertThat(scalar.offenders().get(0).test().chiSquare())
                .isCloseTo(Lavaan.vector("invariance.score")[0], within(0.01));
    }

    @Test
    void partialInvarianceWithGapsAgreesWithLavaan() {
        assertAsLavaan(
                cfa(THREE, "group", "g", "errors", "robust", "partial", "x3 ~ 1, x7 ~ 1; visual =~ x2")
                        .analyse(Lavaan.grouped(Lavaan.table("gappy"))),
                "partial");
    }

    @Test
    void ordinalItemsAgreeWithLavaan() {
        ConfirmatoryAnalysis analysis = cfa(TWO, "group", "g", "correlation", "polychoric");
        assertAsLavaan(analysis.analyse(Lavaan.grouped(Lavaan.table("survey"))), "thresholds");
        List<InvarianceModel> binary =
                analysis.analyse(Lavaan.grouped(Lavaan.table("binary"))).invariance();
        assertThat(binary.stream().map(model -> model.fitIndices().df())).containsExactly(68.0, 68.0, 68.0, 74.0, 84.0);
        Lavaan.assertTest(binary.get(3).scaledFit(), Lavaan.vector("binary"), 1e-4);
    }

    @Test
    void namesThePlantedDifferencesAndNoOthers() {
        double[][] values = Examples.planted(2000, 8, 2, 0.7, 0.3, 1);
        for (String correlation : List.of("pearson", "polychoric")) {
            // In the second group the first factor's mean is higher, v3 is biased upwards, and v6 is a weaker measure.
            double[][] noise = new Draws(2, 0).normals(2000, 1);
            double[][] biased = Matrices.of(2000, 8, (i, j) -> {
                double value = i < 1000
                        ? values[i][j]
                        : j == 5
                                ? 0.5 * values[i][j] + 0.6 * noise[i][0]
                                : values[i][j] + (j % 2 == 0 ? 0.35 : 0) + (j == 2 ? 0.5 : 0);
                return correlation.equals("pearson") ? value : Math.max(-2, Math.min(2, Math.rint(1.3 * value)));
            });
            Table table = Lavaan.grouped(Rows.of(Examples.table(biased)));
            Report report = cfa(PLANTED, "group", "g", "correlation", correlation)
                    .analyse(table)
                    .report();
            Fields invariance = report.result().fields("invariance");
            assertThat(String.join(" ", report.findings())).contains("the metric model fits clearly worse");
            assertThat(invariance.fields("metric").list("offenders"))
                    .extracting(each -> each.text("right"))
                    .containsExactly("v6");
            assertThat(invariance.fields("scalar").list("offenders"))
                    .extracting(each -> each.text("left"))
                    .containsExactly("v3");
            Report partial = cfa(PLANTED, "group", "g", "correlation", correlation, "partial", "b =~ v6; v3 ~ 1")
                    .analyse(table)
                    .report();
            assertThat(String.join(" ", partial.findings()))
                    .contains("Partial invariance holds up to the strict model");
            assertThat(partial.result()
                            .fields("invariance")
                            .list("latentMeans")
                            .get(0)
                            .number("mean"))
                    .isCloseTo(0.5, within(0.12));
        }
    }

    @Test
    void anAnswerThatOneGroupNeverGaveJoinsItsNeighbour() {
        Rows survey = Lavaan.table("survey");
        double[][] values = Matrices.of(
                800, 10, (i, j) -> j == 0 && i < 400 ? Math.max(2, survey.values()[i][j]) : survey.values()[i][j]);
        ConfirmatoryResult result = cfa(TWO, "group", "g", "correlation", "polychoric")
                .analyse(Lavaan.grouped(Rows.of(Table.of(survey.schema(), values))));
        assertThat(result.model().info().diagnostics())
                .anyMatch(note ->
                        note.code().equals("merged-levels") && note.columns().equals(List.of("C1")));
        assertThat(result.invariance().get(1).differenceTest().df()).isEqualTo(29);
    }

    @Test
    void refusesWhatCannotBeCompared() {
        Table table = Lavaan.grouped(Lavaan.table("hs"));
        assertThatThrownBy(() ->
                        cfa(THREE, "group", "g", "partial", "verbal =~ x1").fit(table))
                .hasMessageContaining("verbal =~ x1");
        assertThatThrownBy(() -> cfa(THREE, "partial", "x1 ~ 1").fit(table)).hasMessageContaining("'group'");
        assertThatThrownBy(() -> cfa(THREE, "group", "g")
                        .fit(Lavaan.grouped(Lavaan.table("hs").where(i -> i < 16))))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("group");
    }
}
