package org.truefactor.compare;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.testing.Close.assertClose;

import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Input;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Outcome;
import org.truefactor.testing.Examples;
import org.truefactor.text.Fields;

class ComparisonTest {
    /** Two factors of loading 1 and noise that grows from 0.8 by this factor across the columns. */
    private static double[][] simulated(int n, int p, double spread, long seed) {
        Draws draws = new Draws(seed, 0);
        double[][] factors = draws.normals(n, 2);
        return Matrices.of(
                n, p, (i, j) -> factors[i][j % 2] + 0.8 * Math.pow(spread, (double) j / p - 0.5) * draws.normal());
    }

    private static Fields compare(Input input) {
        Outcome outcome = Comparison.defaults().compare(input);
        Fields result = outcome.report().result();
        assertThat(outcome.charts().isEmpty()).isEqualTo(result.number("dimensions") == 0);
        return result;
    }

    private static List<String> codes(Fields result) {
        return result.list("diagnostics").stream()
                .map(note -> note.text("code"))
                .toList();
    }

    /** From R 4.5.3: factanal, eigen, and psych 2.6.1's principal. */
    @Test
    void agreesWithROnHolzinger() {
        Fields result = compare(Examples.holzinger().table());
        assertThat(result.text("verdict")).isEqualTo("fa");
        assertThat(result.fields("fa").number("logLikelihood")).isCloseTo(-3706.540533, within(1e-4));
        assertThat(result.fields("ppca").number("logLikelihood")).isCloseTo(-3752.411041, within(1e-4));
        assertThat(result.fields("equalNoise").number("likelihoodRatio")).isCloseTo(91.741016, within(1e-3));
        assertThat(result.fields("equalNoise").number("df")).isEqualTo(8);
        assertThat(result.fields("pca").number("residualRms")).isCloseTo(0.08304686, within(1e-7));
        assertThat(result.fields("fa").number("residualRms")).isCloseTo(0.01924523, within(1e-5));
        assertThat(result.fields("pca").vector("communalities")[0]).isCloseTo(0.5867611, within(1e-6));
    }

    /** Three variables that all correlate .49 load .7 on a factor, and the root of 1.98 / 3 on a component. */
    @Test
    void measuresInflationFromAMatrix() {
        double[][] matrix = Matrices.of(3, 3, (i, j) -> i == j ? 1 : 0.49);
        Fields result = compare(Moments.ofMatrix(List.of("a", "b", "c"), matrix, 500));
        assertThat(result.fields("pca").number("inflation")).isCloseTo(Math.sqrt(0.66) / 0.7 - 1, within(1e-5));
        assertThat(result.text("verdict")).isEqualTo("ppca");
        assertThat(codes(result)).contains("no-held-out", "standardized");
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 0.15})
    void findsTheModelThatMadeTheData(double gaps) {
        assertThat(compare(Examples.table(Examples.withGaps(simulated(400, 8, 3, 1), gaps, 1)))
                        .text("verdict"))
                .isEqualTo("fa");
        assertThat(compare(Examples.table(Examples.withGaps(simulated(400, 8, 1, 1), gaps, 1)))
                        .text("verdict"))
                .isEqualTo("ppca");
    }

    @Test
    void makesNoDifferenceOnWideDataWithEqualNoise() {
        Fields equal = compare(Examples.table(simulated(60, 1500, 1, 1)));
        assertThat(equal.text("explanation")).startsWith("It makes no difference here");
        assertThat(equal.fields("equalNoise").number("pValue")).isBetween(0.01, 0.99);
        assertThat(codes(equal)).contains("no-residuals");
        assertThat(compare(Examples.table(simulated(60, 300, 3, 1))).text("verdict"))
                .isEqualTo("fa");
    }

    @Test
    void keepsTheModelsNestedWhenTheNoiseIsTiny() {
        Draws draws = new Draws(4, 0);
        double[][] signal = Products.times(draws.normals(200, 2), draws.normals(2, 12));
        Fields result = compare(Examples.table(Matrices.of(200, 12, (i, j) -> signal[i][j] + 0.02 * draws.normal())));
        assertThat(result.fields("fa").number("logLikelihood"))
                .isGreaterThan(result.fields("ppca").number("logLikelihood"));
        assertThat(result.text("verdict")).isEqualTo("either");
    }

    @Test
    void leavesOutPpcaWhenColumnsDifferEnormouslyInSize() {
        double[][] rows = Matrices.scaleColumns(simulated(200, 6, 1, 1), Vectors.of(6, j -> j < 3 ? 1 : 1e140));
        Fields result = compare(Examples.table(Examples.withGaps(rows, 0.1, 1)));
        assertThat(result.text("verdict")).isEqualTo("fa");
        assertThat(result.has("ppca")).isFalse();
        assertThat(codes(result)).contains("no-ppca");
    }

    @Test
    void saysSoWhenThereIsNoFactor() {
        Fields result = compare(Examples.table(new Draws(2, 0).normals(300, 6)));
        assertThat(result.text("verdict")).isEqualTo("either");
        assertThat(codes(result)).contains("no-factor");
    }

    @Test
    void aWeightOfTwoIsARepeatedRowAndAUselessColumnIsLeftOutOfAllThree() {
        double[][] rows = simulated(100, 6, 3, 5);
        double[][] twice = Matrices.of(200, 7, (i, j) -> j == 6 ? 1 : rows[i / 2][j]);
        Fields weighted = compare(Table.of(Examples.table(rows).schema(), rows, Vectors.filled(100, 2)));
        Fields repeated = compare(Examples.table(twice));
        for (String model : List.of("fa", "ppca")) {
            for (String key : List.of("bic", "heldOutLogLikelihood")) {
                assertThat(weighted.fields(model).number(key))
                        .isCloseTo(repeated.fields(model).number(key), within(1e-4));
            }
        }
        assertClose(
                weighted.fields("pca").matrix("loadings", 6, 2),
                repeated.fields("pca").matrix("loadings", 6, 2),
                1e-5);
        assertThat(codes(repeated)).contains("constant-column");
    }
}
