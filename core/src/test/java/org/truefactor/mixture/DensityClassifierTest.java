package org.truefactor.mixture;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.truefactor.Methods;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Model;
import org.truefactor.model.Noise;
import org.truefactor.model.Output;
import org.truefactor.result.Analysis;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

class DensityClassifierTest {
    private static final Column CLASS = Column.nominal("kind", List.of("a", "b", "c", "d"));

    private static Table labelled(double[][] rows, IntToDoubleFunction label, Column column) {
        int p = rows[0].length;
        return Table.of(
                Schema.of(Stream.concat(Column.numbered("v", p).stream(), Stream.of(column))
                        .toList()),
                Matrices.of(rows.length, p + 1, (i, j) -> j < p ? rows[i][j] : label.applyAsDouble(i)));
    }

    @Test
    void tellsApartClassesThatDifferOnlyInTheirCorrelations() {
        double[][] rows = Examples.withGaps(MixtureTest.clusters(2, 300, 0), 0.1, 1);
        Analysis<MixtureModel> analysis =
                DensityClassifier.defaults().analyse(labelled(Arrays.copyOf(rows, 300), i -> i % 2, CLASS));
        double[][] predicted = Planted.apply(analysis.model(), Output.MEMBERSHIP, Arrays.copyOfRange(rows, 300, 600));
        double accuracy =
                IntStream.range(0, 300).filter(i -> predicted[i][0] == i % 2).count() / 300.0;
        assertThat(accuracy).isGreaterThan(0.9);
        assertThat(analysis.model().dimensions()).isEqualTo(2);
        assertThat(analysis.report().result().number("crossValidatedAccuracy")).isCloseTo(accuracy, within(0.05));
    }

    @ParameterizedTest
    @EnumSource(Noise.class)
    void unitsDoNotMatter(Noise noise) {
        double[][] rows = MixtureTest.clusters(2, 40, 0.2);
        double[][] rescaled = Matrices.scaleColumns(rows, Vectors.of(8, j -> Math.pow(1000, j - 4)));
        DensityClassifier classifier = DensityClassifier.defaults().with(DensityClassifier.NOISE, noise);
        assertClose(
                Planted.apply(classifier.fit(labelled(rescaled, i -> i % 2, CLASS)), Output.MEMBERSHIP, rescaled),
                Planted.apply(classifier.fit(labelled(rows, i -> i % 2, CLASS)), Output.MEMBERSHIP, rows),
                1e-4);
    }

    @Test
    void survivesTinyClassesAndConstantColumns() {
        IntToDoubleFunction label = i -> i == 0 ? 2 : i == 1 ? Double.NaN : i % 2;
        double[][] base = MixtureTest.clusters(2, 30, 1);
        double[][] rows = Matrices.of(60, 10, (i, j) -> j < 8 ? base[i][j] : j == 8 ? 5 : i % 2 == 0 ? 1 : base[i][0]);
        MixtureModel model = DensityClassifier.defaults().withComponents(2).fit(labelled(rows, label, CLASS));
        assertThat(Planted.codes(model)).contains("small-class", "empty-class", "missing-class", "constant-column");
        assertClose(model.shares(), new double[] {29 / 59.0, 29 / 59.0, 1 / 59.0, 0}, 1e-12);
        double[] usual = model.apply(Output.MEMBERSHIP, rows[4]);
        assertThat(usual[0]).isZero();
        assertThat(usual[4]).isZero();
        double[] odd = rows[4].clone();
        odd[8] = 1e9;
        assertClose(model.apply(Output.MEMBERSHIP, odd), usual, 0);
    }

    @Test
    void aNamedColumnOfWholeNumbersCanBeTheClass() {
        Table table = labelled(MixtureTest.clusters(2, 20, 3), i -> i % 2 == 0 ? 10 : 2, Column.numeric("code"));
        assertThat(DensityClassifier.defaults()
                        .withClass("code")
                        .fit(table)
                        .groups()
                        .levels())
                .containsExactly("2", "10");
        assertThatThrownBy(() -> DensityClassifier.defaults().fit(table))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("'class'");
        assertThatThrownBy(() -> DensityClassifier.defaults().withClass("v1").fit(table))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("v1");
    }

    private static Table nominal(double[][] rows) {
        List<String> levels = List.of("no", "yes");
        return Table.of(
                Schema.of(IntStream.range(0, rows[0].length)
                        .mapToObj(j -> Column.nominal("q" + j, levels))
                        .toList()),
                rows);
    }

    /** By Laplace's rule, yes has the probabilities 4/5 and 1/4 in classes with the shares 3/5 and 2/5. */
    @Test
    void oneNominalColumnGivesNaiveBayes() {
        MixtureModel model =
                DensityClassifier.defaults().fit(nominal(new double[][] {{1, 0}, {1, 0}, {1, 0}, {0, 1}, {0, 1}}));
        assertThat(model.apply(Output.MEMBERSHIP, 1)[1]).isCloseTo(0.48 / (0.48 + 0.1), within(1e-9));
    }

    @Test
    void tellsApartClassesWhoseNominalColumnsDifferOnlyInTheirAgreement() {
        double[][] rows = Matrices.of(200, 5, (i, j) -> j == 4 ? i % 2 : (i / 2 + j * (i % 2)) % 2);
        MixtureModel fitted = DensityClassifier.defaults().fit(nominal(rows));
        Model model = Methods.fromFields(Methods.toFields(fitted));
        assertThat(model.apply(Output.MEMBERSHIP, 1, 1, Double.NaN, 1)[1]).isGreaterThan(0.95);
        assertThat(model.apply(Output.MEMBERSHIP, 1, 0, 1, 0)[2]).isGreaterThan(0.95);
        assertThat(model.apply(Output.IMPUTATION, 0, 1, 0, Double.NaN)).containsExactly(0, 1, 0, 1);
    }

    @Test
    void numericAndNominalColumnsBothCount() {
        Draws draws = new Draws(1, 0);
        Column answer = Column.nominal("answer", List.of("no", "yes"));
        double[][] rows =
                Matrices.of(400, 3, (i, j) -> j == 0 ? i % 2 : j == 1 ? draws.normal() + 8 * (i % 4 / 2) : i % 4);
        Table table =
                Table.of(Schema.of(List.of(answer, Column.numeric("x"), CLASS)), Examples.withGaps(rows, 0.01, 1));
        Analysis<MixtureModel> analysis = DensityClassifier.defaults().analyse(table);
        assertThat(analysis.report().result().number("crossValidatedAccuracy")).isGreaterThan(0.97);
        assertClose(Rows.of(analysis.model().sample(4000, 1)).means(), new double[] {0.5, 4, 1.5}, 0.2);
    }
}
