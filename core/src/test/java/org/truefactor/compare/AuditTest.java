package org.truefactor.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.components.Pca;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Input;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.compare.ObservedCorrelations;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.text.Diagnostic;

/** The tables are of the Holzinger and Swineford data, by R 4.5.3, psych 2.6.1 and GPArotation 2026.8.2. */
class AuditTest {
    private static final String PRINCIPAL_VARIMAX =
            ".32 .67 .17; .08 .73 -.1; .02 .78 .15; .89 .12 .09; .9 .06 .08; .87 .18 .08; .1 -.15 .83; .04 .14 .82; .13 .44 .64";
    private static final String PRINCIPAL_OBLIMIN_STRUCTURE =
            ".42 .72 .23; .17 .72 -.06; .13 .79 .19; .9 .22 .17; .91 .16 .16; .89 .27 .16; .15 -.05 .83; .14 .23 .82; .24 .51 .67";
    private static final String PRCOMP_EIGENVECTORS =
            ".36 .3 -.19; .22 .33 -.49; .24 .47 -.24; .46 -.31 .01; .5 -.42 .03; .43 -.25 -.03; .15 .19 .65; .18 .31 .44; .25 .34 .22";
    private static final String FACTANAL_PROMAX =
            ".15 .62 .01; .01 .53 -.14; -.12 .72 0; .84 .02 0; .9 -.07 .01; .8 .08 -.02; .05 -.18 .74; -.05 .09 .71; 0 .37 .45";
    private static final String AXES_BENTLER =
            ".16 .62 0; .01 .53 -.14; -.11 .71 -.01; .84 .04 -.02; .89 -.05 -.01; .8 .1 -.04; .04 -.17 .74; -.06 .11 .69; 0 .39 .45";
    private static final String MINRES_OF_X1_TO_X6 = ".23 .55; .05 .45; -.07 .76; .84 .04; .9 -.09; .8 .08";

    private final Table data = Examples.holzinger().table();
    private final List<String> names = data.schema().names();

    private static double[][] table(String text, double blankBelow) {
        return Arrays.stream(text.split("; "))
                .map(row -> Arrays.stream(row.split(" "))
                        .mapToDouble(Double::parseDouble)
                        .map(value -> Math.abs(value) < blankBelow ? Double.NaN : value)
                        .toArray())
                .toArray(double[][]::new);
    }

    private static String verdict(Input data, List<String> variables, double[][] loadings) {
        return Audit.defaults()
                .audit(data, variables, loadings)
                .report()
                .result()
                .text("verdict");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.3})
    void tellsTheFamilyWhateverTheRotationOrderAndSigns(double blankBelow) {
        Map<String, String> truths = Map.of(
                PRINCIPAL_VARIMAX, "pca",
                PRINCIPAL_OBLIMIN_STRUCTURE, "pca",
                PRCOMP_EIGENVECTORS, "pca",
                FACTANAL_PROMAX, "common-factor",
                AXES_BENTLER, "common-factor");
        List<String> backwards =
                IntStream.range(0, 9).mapToObj(j -> "X" + (9 - j)).toList();
        truths.forEach((text, truth) -> {
            double[][] loadings = table(text, blankBelow);
            double[][] moved = Matrices.of(9, 3, (j, f) -> loadings[8 - j][(f + 1) % 3] * (f == 1 ? -1 : 1));
            assertThat(verdict(data, backwards, moved)).as(text).isEqualTo(truth);
        });
    }

    @Test
    void namesTheAnalysisFromACorrelationMatrix() {
        Moments matrix = Moments.ofMatrix(names, ObservedCorrelations.pearson(Dataset.of(data)), 301);
        Outcome outcome = Audit.defaults().audit(matrix, List.of(), table(PRINCIPAL_VARIMAX, 0.4));
        assertThat(outcome.report().findings().get(0)).startsWith("These loadings came from PCA");
        assertThat(outcome.report().result().fields("pca").number("misfit")).isLessThan(0.005);
        assertThat(outcome.report().diagnostics()).extracting(Diagnostic::code).contains("rows-by-position");
        assertThat(outcome.charts()).hasSize(1);
    }

    @Test
    void takesSomeRowsOfALargerAnalysisOrAnAnalysisOfSomeVariables() {
        assertThat(verdict(data, names.subList(0, 7), Arrays.copyOf(table(FACTANAL_PROMAX, 0), 7)))
                .isEqualTo("common-factor");
        assertThat(verdict(data, names.subList(0, 6), table(MINRES_OF_X1_TO_X6, 0)))
                .isEqualTo("common-factor");
    }

    @Test
    void noticesReversedItemsAndLeavesOutCommunalities() {
        double[][] loadings = table(PRINCIPAL_VARIMAX, 0);
        loadings[4] = Vectors.scaled(loadings[4], -1);
        Report report = Audit.defaults()
                .audit(
                        data,
                        names,
                        List.of("RC1", "RC3", "RC2", "h2"),
                        Matrices.mapRows(loadings, row -> Vectors.concat(row, new double[] {Vectors.dot(row, row)})))
                .report();
        assertThat(report.result().text("verdict")).isEqualTo("pca");
        assertThat(report.diagnostics()).extracting(Diagnostic::message).anyMatch(text -> text.endsWith("turned: x5."));
    }

    @Test
    void cannotTellWhenTheTableIsFromOtherData() {
        Table other = Table.of(names, Examples.planted(300, 9, 3, 0.7, 0.2, 1));
        Report report = Audit.defaults()
                .audit(other, names, table(PRINCIPAL_VARIMAX, 0))
                .report();
        assertThat(report.result().text("verdict")).isEqualTo("unclear");
        assertThat(report.findings() + report.methods() + report.sections()).doesNotContain("verdict", "closest");
    }

    @Test
    void cannotTellWhenBothMethodsRoundToTheSameTable() {
        Table strong = Examples.table(Examples.planted(400, 60, 1, 0.95, 0, 2));
        double[][] loadings = Pca.defaults().withComponents(1).fit(strong).loadings();
        double[][] printed = Matrices.of(60, 1, (j, f) -> Math.rint(100 * loadings[j][f]) / 100);
        assertThat(Audit.defaults()
                        .audit(strong, List.of(), printed)
                        .report()
                        .findings()
                        .get(0))
                .startsWith("Cannot tell: PCA and a common-factor method both");
    }

    @Test
    void doesNotTakePolychoricFactorsForComponents() {
        Table items = Examples.table(Matrices.mapRows(
                Examples.planted(600, 12, 2, 0.65, 0.2, 3),
                row -> Vectors.map(row, x -> x < -0.5 ? 1 : x < 0.6 ? 2 : 3)));
        FactorModel model = FactorAnalysis.defaults()
                .withFactors(2)
                .with(FactorAnalysis.CORRELATION, Correlation.POLYCHORIC)
                .fit(items);
        assertThat(verdict(items, List.of(), model.loadings())).isEqualTo("common-factor");
    }

    @Test
    void refusesATableThatDoesNotBelong() {
        double[][] two = {{0.5}, {0.6}};
        assertThatThrownBy(() -> verdict(data, List.of("x1", "speed"), two))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("speed");
        assertThatThrownBy(() -> verdict(data, List.of("x1", "X1"), two)).hasMessageContaining("two rows for x1");
        assertThatThrownBy(() -> verdict(data, List.of(), two)).hasMessageContaining("Label its rows");
        assertThatThrownBy(() -> verdict(data, names, new double[9][2])).hasMessageContaining("0 columns");
    }
}
