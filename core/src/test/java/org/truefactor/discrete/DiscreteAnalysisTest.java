package org.truefactor.discrete;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Output;
import org.truefactor.result.Analysis;
import org.truefactor.testing.Close;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;
import org.truefactor.text.Fields;

class DiscreteAnalysisTest {
    private static final List<String> LEVELS = List.of("red", "green", "blue");

    /** Nominal columns drawn from softmaxes of two latent dimensions, then one numeric column of the first. */
    private static Table planted(int n, int nominal, double gaps) {
        Draws draws = new Draws(1, 0);
        double[][] loadings = draws.normals(3 * nominal, 2);
        double[][] rows = Matrices.mapRows(
                draws.normals(n, 2),
                z -> Vectors.of(
                        nominal + 1,
                        j -> j == nominal
                                ? 100 + 10 * (z[0] + 0.5 * draws.normal())
                                : Vectors.descending(Vectors.of(
                                        3,
                                        c -> 2 * Vectors.dot(loadings[3 * j + c], z)
                                                - Math.log(
                                                        -Math.log(draws.source().nextDouble()))))[0]));
        List<Column> columns = new ArrayList<>();
        IntStream.range(0, nominal).forEach(j -> columns.add(Column.nominal("q" + j, LEVELS)));
        columns.add(Column.numeric("size"));
        return Table.of(Schema.of(columns), Examples.withGaps(rows, gaps, 1));
    }

    @Test
    void findsTheDimensionAndFillsGapsBetterThanTheMode() {
        double[][] truth = Rows.of(planted(400, 12, 0)).values();
        Table table = planted(400, 12, 0.2);
        double[][] rows = Rows.of(table).values();
        Analysis<DiscreteModel> analysis = DiscreteAnalysis.defaults().analyse(table);
        assertThat(analysis.model().info().converged()).isTrue();
        assertThat(analysis.model().dimensions()).isEqualTo(2);
        double[][] filled = Planted.apply(analysis.model(), Output.IMPUTATION, rows);
        DoubleStream.Builder hits = DoubleStream.builder();
        DoubleStream.Builder squares = DoubleStream.builder();
        for (int i = 0; i < rows.length; i++) {
            for (int j : Vectors.gaps(rows[i])) {
                (j < 12 ? hits : squares)
                        .add(j < 12 ? (filled[i][j] == truth[i][j] ? 1 : 0) : Math.pow(filled[i][j] - truth[i][j], 2));
            }
        }
        double accuracy = hits.build().average().orElseThrow();
        Fields result = analysis.report().result();
        assertThat(accuracy)
                .isGreaterThan(result.number("heldOutModeAccuracy") + 0.2)
                .isCloseTo(result.number("heldOutAccuracy"), within(0.06));
        // The column's variance is 125, of which 25 is noise.
        assertThat(squares.build().average().orElseThrow()).isLessThan(60);
    }

    @Test
    void noStepLowersTheBound() {
        MixedRows table =
                MixedRows.of(planted(150, 6, 0.3), DiscreteAnalysis.defaults().settings());
        Planted.assertRising(
                DiscreteEm.of(table.layout(), table.rows(), 3, DiscreteEm.FINAL).trace());
    }

    @Test
    void withNoComponentTheBoundIsTheLikelihoodOfTheShares() {
        double[][] rows = Matrices.of(1000, 1, (i, j) -> i % 4 == 0 ? 1 : 0);
        Analysis<DiscreteModel> analysis =
                DiscreteAnalysis.defaults().analyse(Table.of(Schema.of(List.of(Column.nominal("q", LEVELS))), rows));
        Close.assertClose(analysis.model().probabilities(0, 1), new double[] {0.75, 0.25, 0}, 1e-3);
        // One imagined row is spread over the levels.
        double exact = Vectors.sum(Vectors.map(
                new double[] {750, 250, 0},
                count -> 1000 * (count + 1 / 3.0) / 1001 * Math.log((count + 1 / 3.0) / 1001)));
        assertThat(analysis.report().result().number("logLikelihoodBound")).isCloseTo(exact, within(1e-6));
    }

    @Test
    void theOrderOfLevelsDoesNotMatter() {
        Rows rows = Rows.of(planted(150, 6, 0));
        double[][] turned =
                Matrices.mapRows(rows.values(), row -> Vectors.of(7, j -> j < 6 ? (row[j] + 1) % 3 : row[j]));
        DiscreteAnalysis analysis = DiscreteAnalysis.defaults().withComponents(2);
        Close.assertClose(
                Planted.apply(analysis.fit(Table.of(rows.schema(), turned)), Output.SCORES, turned),
                Planted.apply(analysis.fit(rows.table()), Output.SCORES, rows.values()),
                5e-3);
    }
}
