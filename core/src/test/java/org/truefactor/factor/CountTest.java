package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.factor.Reference.numbers;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.List;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.components.Pca;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.retain.RetentionRules;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Analysis;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.statistics.NeighbouringSolution;
import org.truefactor.testing.Examples;

class CountTest {
    @Test
    void parallelAnalysisDrawsMatchCorrelationsOfRandomRows() {
        ParallelAnalysis small =
                ParallelAnalysis.of(Dataset.of(Examples.holzinger().table()).covariance(), 20_000, 1);
        assertClose(small.thresholds(), vector("hs.chance"), 0.01);
        assertThat(small.count()).isEqualTo(3);
        ParallelAnalysis large = ParallelAnalysis.of(
                Dataset.of(Examples.table(new Draws(1, 0).normals(400, 200))).covariance(), 300, 1);
        assertClose(Arrays.copyOf(large.thresholds(), 5), vector("chance.400x200"), 0.04);
    }

    @Test
    void stronglyCorrelatedFactorsAreNotMerged() {
        FactorResult result = fa().analyse(Reference.moments(matrix("thurstone"), 213));
        assertThat(result.model().dimensions()).isEqualTo(3);
        assertThat(result.report().findings()).anyMatch(finding -> finding.contains("3 factors, or 1 broader one"));
    }

    /** Three domains of three facets each, with four items to a facet. */
    @ParameterizedTest
    @CsvSource({"0.45, 3, 9, '3 broad factors, or 9 narrower'", "0.54, 9, 3, '9 factors, or 3 broader'"})
    void bothDomainsAndFacetsAreNamed(double withinFacet, int kept, int other, String words) {
        double[][] matrix =
                Matrices.of(36, 36, (a, b) -> a == b ? 1 : a / 4 == b / 4 ? withinFacet : a / 12 == b / 12 ? 0.3 : 0);
        FactorResult result = fa().analyse(Reference.moments(matrix, 50_000));
        assertClose(
                numbers(result.report(), "dimensions", "numberOfFactors.otherLevel"), new double[] {kept, other}, 0);
        assertThat(result.report().findings()).anyMatch(finding -> finding.contains(words));
        assertThat(result.neighbours())
                .extracting(NeighbouringSolution::factors)
                .contains(kept - 1, kept, other);
    }

    @Test
    void neighboursAreTheSolutionsThatTheirNumberGives() {
        Table table = Examples.holzinger().table();
        FactorResult result = fa().analyse(table);
        assertThat(result.neighbours()).hasSize(3);
        for (NeighbouringSolution near : result.neighbours().subList(0, 2)) {
            FactorResult own = fa().withFactors(near.factors()).analyse(table);
            assertClose(
                    new double[] {near.fit().orElseThrow().chiSquare(), near.srmr()},
                    new double[] {own.fitIndices().chiSquare(), own.residuals().srmr()},
                    1e-5);
        }
        assertThat(result.neighbours().get(1).weakestItems()).containsExactly("x7", "x8", "x9");
        assertThat(result.charts())
                .filteredOn(Chart.Splits.class::isInstance)
                .singleElement(InstanceOfAssertFactories.type(Chart.Splits.class))
                .satisfies(chart -> assertThat(chart.levels())
                        .extracting(level -> level.factors().size() + " " + level.chosen())
                        .startsWith("1 false", "2 false", "3 true"));
    }

    /** By R 4.5's eigen, the correlations of bfi have six eigenvalues above 1. */
    @ParameterizedTest
    @CsvSource({"kaiser, 6, Kaiser", "parallel, 5, arallel analysis", "map, 5, MAP"})
    void classicRuleDecidesAndIsCited(String criterion, int expected, String cited) {
        Table bfi = Reference.completeBfi().table();
        Pca pca = Pca.defaults().with(Pca.defaults().settings().with("criterion", criterion));
        for (Analysis<?> analysis : List.of(fa("criterion", criterion).analyse(bfi), pca.analyse(bfi))) {
            assertThat(analysis.model().dimensions()).isEqualTo(expected);
            assertThat(analysis.report().methods()).contains(cited);
        }
    }

    @Test
    void bicNeedsALikelihood() {
        Table bfi = Reference.completeBfi().table();
        assertThat(fa("criterion", "bic").fit(bfi).dimensions()).isEqualTo((int) vector("bfi.bic")[0]);
        assertThatThrownBy(
                        () -> fa("criterion", "bic", "correlation", "spearman").fit(bfi))
                .hasMessageContaining("BIC needs the likelihood");
    }

    @Test
    void bifactorGetsRoomForItsGeneralFactor() {
        Table table = Examples.holzinger().table();
        assertThat(fa("rotation", "bifactor").fit(table).dimensions()).isEqualTo(4);
        assertThatThrownBy(() -> fa("rotation", "bifactor", "factors", "2").fit(table))
                .hasMessageContaining("bifactor rotation needs at least 3");
    }

    @ParameterizedTest
    @CsvSource({"1, pearson, 0", "1, polychoric, 0.1", "4, pearson, 0.2", "4, polychoric, 0"})
    void findsOneFactorOrSeveralThatCorrelate(int k, String correlation, double gaps) {
        double[][] answers = Matrices.mapRows(
                Examples.planted(600, 16, k, 0.7, 0.6, 3),
                row -> Vectors.map(row, x -> Math.rint(Math.max(-2, Math.min(2, x)))));
        assertThat(fa("correlation", correlation)
                        .fit(Examples.table(Examples.withGaps(answers, gaps, 1)))
                        .dimensions())
                .isEqualTo(k);
    }

    @Test
    void factorWithoutItemsMakesNoSecondLevel() {
        FactorResult result = fa().analyse(Examples.bfi().table());
        assertClose(
                numbers(result.report(), "dimensions", "numberOfFactors.parallelAnalysis.factors"),
                new double[] {5, 6},
                0);
        assertThat(result.otherLevel()).isEmpty();
    }

    @Test
    void reversingItemsKeepsTheNumber() {
        double[][] values = Reference.completeBfi().values();
        assertThat(fa().fit(Examples.table(Matrices.scaleColumns(values, Vectors.of(25, j -> j % 3 == 0 ? -1 : 1))))
                        .dimensions())
                .isEqualTo(5);
    }

    @Test
    void rulesAgreeWithR() {
        Table bfi = Reference.completeBfi().table();
        Report report = fa().analyse(bfi).report();
        assertClose(numbers(report, "numberOfFactors.bic.factors"), vector("bfi.bic"), 0);
        assertClose(numbers(report, "numberOfFactors.empiricalKaiser.factors"), vector("bfi.ekc"), 0);
        assertClose(numbers(report, "numberOfFactors.map.factors", "dimensions"), new double[] {5, 5}, 0);
        double[] partials = RetentionRules.meanSquaredPartials(
                new SampleCorrelations(Dataset.of(bfi).covariance()), 10);
        assertClose(Arrays.copyOfRange(partials, 1, 11), vector("bfi.map"), 1e-8);
    }

    @Test
    void closeCallIsSaidAndRerunsAgree() {
        Table bfi = Reference.completeBfi().table();
        FactorModel model = fa("criterion", "parallel").fit(bfi);
        assertThat(said(model, "close-call")).isNotEmpty();
        assertThat(fa("criterion", "parallel").fit(bfi).loadings()).isDeepEqualTo(model.loadings());
        assertThat(said(fa().fit(Examples.table(Examples.planted(1000, 12, 2, 0.8, 0, 1))), "close-call"))
                .isEmpty();
    }

    @Test
    void noiseHasNoFactor() {
        Analysis<FactorModel> analysis = fa().analyse(Examples.table(new Draws(5, 0).normals(500, 10)));
        assertThat(analysis.model().dimensions()).isZero();
        assertThat(analysis.report().findings().get(0)).contains("no common factor");
        assertThat(analysis.model().scores(new double[10])).isEmpty();
    }

    @ParameterizedTest
    @CsvSource({"60, 600, 3, 0", "60, 600, 3, 0.1", "1500, 300, 6, 0"})
    void findsPlantedFactorsAmongManyVariables(int n, int p, int k, double gaps) {
        Analysis<FactorModel> analysis =
                fa().analyse(Examples.table(Examples.withGaps(Examples.planted(n, p, k, 0.6, 0.2, 1), gaps, 1)));
        assertClose(numbers(analysis.report(), "dimensions"), new double[] {k}, 0);
        double[] sd = analysis.model().parameters().vector("sd");
        // Each variable spends k + 1 of its rows' degrees of freedom on its mean and loadings.
        double noise = 0.64 * (1 - (k + 1) / (n * (1 - gaps)));
        assertThat(Vectors.dot(analysis.model().uniquenesses(), Vectors.times(sd, sd)) / p)
                .isCloseTo(noise, within(0.02));
        assertThat(analysis.model().info().converged()).isTrue();
    }
}
