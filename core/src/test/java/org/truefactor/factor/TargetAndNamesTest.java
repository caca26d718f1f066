package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.testing.Close.assertClose;

import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.Methods;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.model.Loadings;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

class TargetAndNamesTest {
    private static final Table HOLZINGER = Examples.holzinger().table();

    /** Three tests for each factor, with these cells for their own factor and 0 for the others. */
    private static String target(String... own) {
        return IntStream.range(0, 9)
                .mapToObj(j -> "x" + (j + 1) + ","
                        + IntStream.range(0, 3)
                                .mapToObj(f -> f == j / 3 ? own[f] : "0")
                                .collect(Collectors.joining(",")))
                .collect(Collectors.joining("\n"));
    }

    @Test
    void partialTargetAgreesWithGpaRotationAndNamesTheFactors() {
        FactorModel model = fa("rotation", "target", "target", ",visual,verbal,speed;" + target("", "", ""))
                .fit(HOLZINGER);
        assertClose(model.loadings(), matrix("target.partial.loadings"), 1e-5);
        assertClose(model.factorCorrelations(), matrix("target.partial.phi"), 1e-5);
        assertThat(model.loadingTable().orElseThrow().dimensions()).containsExactly("visual", "verbal", "speed");
    }

    @Test
    void fullTargetSetsTheSigns() {
        FactorModel model = fa(
                        "rotation",
                        "target",
                        "target",
                        target("0.7", "-0.8", "0.7").replace(',', '\t'))
                .fit(HOLZINGER);
        assertClose(model.loadings(), matrix("target.full.loadings"), 1e-5);
    }

    @ParameterizedTest
    @CsvSource({"48, 8, ''", "48, 8, -0.6", "600, 3, ''"})
    void plantedFactorsComeInTheTargetsOrder(int p, int k, String own) {
        String target = IntStream.range(0, p)
                .mapToObj(j -> "v" + (j + 1)
                        + IntStream.range(0, k)
                                .mapToObj(f -> f == j % k ? "," + own : ",0")
                                .collect(Collectors.joining()))
                .collect(Collectors.joining(";"));
        double[][] loadings = fa("rotation", "target", "target", target)
                .fit(Examples.table(Examples.planted(900, p, k, 0.6, 0.3, 5)))
                .loadings();
        double size = own.isEmpty() ? 0.6 : -0.6;
        assertClose(loadings, Matrices.of(p, k, (j, f) -> f == j % k ? size : 0), 0.2);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "x9,0,0,|x10,0,0,|no row for x9",
                "x9,0,0,|x9,0,0,;x10,0,0,|x10, which the analysis does not include",
                "x9,0,0,|x9,0,0|x9 has 2 cells, not 3",
                "x9,0,0,|x9,0,zero,|neither a number nor blank",
                "x9,0,0,|x8,0,0,|two rows for x8",
                "0|NA|does not fix factor 1"
            })
    void targetOfTheWrongShapeIsRefused(String good, String bad, String message) {
        assertThatThrownBy(() -> fa(
                                "rotation",
                                "target",
                                "target",
                                target("", "", "").replace(good, bad))
                        .fit(HOLZINGER))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(message);
    }

    @Test
    void optionsThatContradictTheTargetAreRefused() {
        String target = target("", "", "");
        assertThatThrownBy(() -> fa("rotation", "target").fit(HOLZINGER))
                .hasMessageContaining("needs the option 'target'");
        assertThatThrownBy(() -> fa("target", target).fit(HOLZINGER))
                .hasMessageContaining("only where 'rotation' is target");
        assertThatThrownBy(() -> fa("rotation", "target", "target", target, "factors", "2")
                        .fit(HOLZINGER))
                .hasMessageContaining("3 columns of loadings, but the solution has 2");
    }

    @ParameterizedTest
    @ValueSource(strings = {"regression", "bartlett", "anderson-rubin", "ten-berge"})
    void namesAndSignsFollowIntoScoresAndTheSavedModel(String scoring) {
        FactorModel plain = fa("factors", "3", "scoring", scoring).fit(HOLZINGER);
        Model named = Methods.fromFields(Methods.toFields(
                fa("factors", "3", "scoring", scoring, "names", "verbal,,\"speed, timed\"", "flip", "Verbal, 2")
                        .fit(HOLZINGER)));
        double[] signs = {-1, -1, 1};
        double[] row = Examples.holzinger().values()[0];
        Loadings table = named.loadingTable().orElseThrow();
        assertClose(table.pattern(), Matrices.scaleColumns(plain.loadings(), signs), 1e-12);
        assertClose(table.correlations(), Matrices.scaleBoth(plain.factorCorrelations(), signs), 1e-12);
        assertClose(named.scores(row), Vectors.times(plain.scores(row), signs), 1e-10);
        assertThat(named.transform(Output.SCORES).columns())
                .extracting(Column::name)
                .containsExactly("verbal", "Factor2", "speed, timed");
    }

    @ParameterizedTest
    @CsvSource({
        "names, 'a,b,c,d', has 4 names",
        "names, 'a,a', not all different",
        "flip, 4, a number up to 3",
        "flip, verbal, Factor1"
    })
    void wrongNamesAreRefused(String option, String value, String message) {
        assertThatThrownBy(() -> fa("factors", "3", option, value).fit(HOLZINGER))
                .hasMessageContaining(message);
    }

    /** In SPSS 23's output for the nine data sets of EFAtools, promax's factors are always in varimax's order. */
    @Test
    void spssKeepsPromaxInTheOrderOfVarimax() {
        Table bfi = Reference.completeBfi().table();
        double[][] varimax = fa("factors", "6", "preset", "spss", "rotation", "varimax")
                .fit(bfi)
                .loadings();
        FactorModel promax =
                fa("factors", "6", "preset", "spss", "rotation", "promax").fit(bfi);
        assertThat(Alignment.matching(promax.loadings(), varimax).order()).containsExactly(0, 1, 2, 3, 4, 5);
        assertThat(Vectors.descending(promax.loadingTable().orElseThrow().explained()))
                .isNotEqualTo(new int[] {0, 1, 2, 3, 4, 5});
    }
}
