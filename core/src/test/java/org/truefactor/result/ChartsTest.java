package org.truefactor.result;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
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
        return outcome.charts().stream()
                .filter(chart -> chart.title().contains(title))
                .map(chart -> ((Chart.RowPlot) chart).view())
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
    void theWorstOfManyRowsIsDrawnAndNamedWithItsVariable() {
        double[][] rows = Examples.planted(60_000, 10, 2, 0.9, 0, 1);
        rows[41_234][6] += 12;
        Outcome outcome = Pca.defaults().withComponents(2).analyse(Examples.table(rows));
        Chart.Scatter chart = scatter(outcome, "T2");
        assertThat(chart.groups().get(0).labels()).hasSizeLessThan(1600).contains("Row 41235");
        assertThat(chart.marks().get(1).label()).isEqualTo("Row 41235");
        Block.Grid table = (Block.Grid) outcome.charts().stream()
                .flatMap(each -> each instanceof Chart.RowPlot plot ? plot.tables().stream() : Stream.empty())
                .findFirst()
                .orElseThrow()
                .blocks()
                .get(0);
        assertThat(table.rows().get(0)).isEqualTo("Row 41235");
        assertThat(table.remarks().get(1))
                .startsWith("Q: " + Examples.table(rows).schema().names().get(6) + " (+");
    }

    @Test
    void anyColumnColoursAnyPairOfScores() {
        Table table = Examples.holzinger().table();
        Analysis<PcaModel> analysis = Pca.defaults().withComponents(3).analyse(table);
        Chart.Scatter view = first(analysis, Chart.RowPlot.class).view(2, 0, 3);
        assertThat(view.xLabel()).isEqualTo("Component3");
        assertThat(view.groups().stream().mapToInt(group -> group.x().length).sum())
                .isEqualTo(301);
        // x4 loads 0.85 on the first component, so its rising ranges have rising mean scores.
        assertThat(view.groups().stream()
                        .map(group -> Vectors.sum(group.y()) / group.y().length)
                        .toList())
                .hasSize(5)
                .isSorted();
    }

    /** Two bands, at 1000 and 1300 nm, whose heights vary independently. */
    private static Table spectra(IntFunction<String> name) {
        Draws draws = new Draws(2, 0);
        double[][] heights = draws.normals(40, 2);
        return Table.of(
                IntStream.range(0, 401).mapToObj(name).toList(),
                Matrices.of(
                        40,
                        401,
                        (i, j) -> 3 * heights[i][0] * Math.exp(-Math.pow((j - 50) / 30.0, 2))
                                + heights[i][1] * Math.exp(-Math.pow((j - 200) / 60.0, 2))
                                + 1e-6 * draws.normal()));
    }

    @Test
    void findingsCurvesAndTableNameTheSamePeaksOfASpectrum() {
        Pca pca = Pca.defaults().withComponents(2);
        Outcome outcome = pca.with(Pca.STANDARDIZE, false).analyse(spectra(j -> "NIR." + (900 + 2 * j) + " nm"));
        Chart.Series curve = first(outcome, Chart.Curves.class).series().get(1);
        assertThat(curve.x()).hasSize(401).isSorted().startsWith(900, 902);
        assertThat(curve.labels()).filteredOn(label -> !label.isEmpty()).containsExactly("NIR.1300 nm");
        assertThat(outcome.report().findings())
                .contains("Component1 peaks at NIR.1000 nm.", "Component2 peaks at NIR.1300 nm.")
                .noneMatch(text -> text.contains("loads most"));
        assertThat(outcome.report().presentation().peaks()).containsExactlyInAnyOrder("NIR.1000 nm", "NIR.1300 nm");
        assertThat(outcome.charts()).noneMatch(Chart.Heat.class::isInstance);
        assertThat(pca.analyse(spectra(j -> Integer.toString(4000 - 3 * j)))
                        .report()
                        .findings())
                .anyMatch(text -> text.contains("Each was standardised"));
    }

    @Test
    void numberedItemsAreNoAxis() {
        Outcome outcome = Pca.defaults().analyse(Examples.table(Examples.planted(300, 40, 1, 0.8, 0, 1)));
        assertThat(outcome.charts()).noneMatch(Chart.Curves.class::isInstance);
    }

    @Test
    void aSavedModelShowsItsLoadingsWithoutRows() {
        FactorModel model = FactorAnalysis.defaults()
                .withFactors(3)
                .fit(Examples.holzinger().table());
        Outcome outcome = Outcome.of(model, "Factor analysis");
        assertThat(((Block.Grid) outcome.report().sections().get(0).blocks().get(0)).values())
                .isDeepEqualTo(model.loadings());
        assertThat(outcome.charts()).anyMatch(Chart.Heat.class::isInstance).noneMatch(Chart.RowPlot.class::isInstance);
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
