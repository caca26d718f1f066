package org.truefactor.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.truefactor.components.Pca;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.RowSample;
import org.truefactor.internal.run.Draws;
import org.truefactor.mixture.Mixture;
import org.truefactor.testing.Examples;

class ChartsTest {
    private static <C extends Chart> C first(Outcome outcome, Class<C> type) {
        return outcome.charts().stream()
                .filter(type::isInstance)
                .map(type::cast)
                .findFirst()
                .orElseThrow();
    }

    private static Chart.Scatter scatter(Outcome outcome, String title) {
        return (Chart.Scatter) outcome.charts().stream()
                .filter(chart -> chart.title().contains(title))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void loadingsAreSortedByFactorAndSharesAreCommunalities() {
        Analysis<FactorModel> analysis = FactorAnalysis.defaults()
                .withFactors(3)
                .analyse(Examples.holzinger().table());
        assertThat(first(analysis, Chart.Heat.class).rows())
                .containsExactly("x5", "x4", "x6", "x3", "x1", "x2", "x7", "x8", "x9");
        // R 4.5.3's factanal gives x1 the uniqueness .5125.
        assertThat(first(analysis, Chart.Bars.class).values()[4])
                .containsExactly(new double[] {0.4875, 0.5125}, within(1e-4));
        assertThat(first(analysis, Chart.Paths.class).latent()).isTrue();
        assertThat(first(analysis, Chart.Lines.class).series()).hasSize(2);
    }

    @Test
    void aboutOneRowInTwentyLiesBeyondEachLimit() {
        Chart.Scatter chart = scatter(
                Pca.defaults().withComponents(2).analyse(Examples.table(Examples.planted(1500, 10, 2, 0.9, 0, 1))),
                "T2");
        Chart.Series rows = chart.groups().get(0);
        Chart.Mark limits = chart.marks().get(0);
        assertThat(Arrays.stream(rows.x()).filter(t2 -> t2 > limits.x()).count())
                .isBetween(50L, 100L);
        assertThat(Arrays.stream(rows.y()).filter(q -> q > limits.y()).count()).isBetween(50L, 100L);
    }

    @Test
    void aCarriedClassColoursTheScores() {
        Schema schema = Schema.of(
                List.of(Column.numeric("a"), Column.numeric("b"), Column.nominal("kind", List.of("low", "high"))));
        Draws draws = new Draws(1, 0);
        double[][] rows = Matrices.of(40, 3, (i, j) -> j == 2 ? i % 2 : 20 * (i % 2) + draws.normal());
        List<Chart.Series> groups = scatter(Pca.defaults().withComponents(2).analyse(Table.of(schema, rows)), "Scores")
                .groups();
        assertThat(groups).extracting(Chart.Series::name).containsExactly("low", "high");
        assertThat(Arrays.stream(groups.get(0).x())).hasSize(20).allMatch(score -> score < 0);
    }

    @Test
    void clustersLieApartInThePrincipalPlane() {
        Draws draws = new Draws(1, 0);
        double[][] rows = Matrices.of(60, 3, (i, j) -> i == 0 ? Double.NaN : 20 * (i % 2) + draws.normal());
        Mixture mixture = Mixture.defaults();
        Outcome outcome = mixture.with(mixture.settings().with("clusters", "2").with("components", "1"))
                .analyse(Examples.table(rows));
        List<Chart.Series> groups = scatter(outcome, "cluster").groups();
        assertThat(groups).extracting(group -> group.x().length).containsExactlyInAnyOrder(29, 30);
        assertThat(Math.abs(groups.get(0).x()[0] - groups.get(1).x()[0])).isCloseTo(20 * Math.sqrt(3), within(5.0));
    }

    @Test
    void theSampleIsBoundedEvenAndRepeatable() {
        Table table = Examples.table(Matrices.of(100_000, 1, (i, j) -> i));
        double[] drawn = Matrices.column(RowSample.of(table, 10, 1000).rows(), 0);
        assertThat(drawn)
                .hasSize(1000)
                .doesNotHaveDuplicates()
                .isEqualTo(Matrices.column(RowSample.of(table, 10, 1000).rows(), 0));
        assertThat(Vectors.sum(drawn) / 1000).isCloseTo(50_000, within(3000.0));
    }
}
