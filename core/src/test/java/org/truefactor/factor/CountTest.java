package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.factor.Reference.numbers;
import static org.truefactor.factor.Reference.said;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.retain.RetentionRules;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Analysis;
import org.truefactor.result.Report;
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
        FactorModel model = fa().fit(Reference.moments(matrix("thurstone"), 213));
        assertThat(model.dimensions()).isEqualTo(3);
        assertThat(said(model, "factor-count")).contains("found 1 factor", "to 3");
    }

    @Test
    void factorThatIsNoVariablesMainOneIsDropped() {
        FactorModel model = fa().fit(Examples.bfi().table());
        assertThat(model.dimensions()).isEqualTo(5);
        assertThat(said(model, "factor-count")).contains("found 6 factors", "5 were kept");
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
        FactorModel model = fa().fit(bfi);
        assertThat(said(model, "close-call")).isNotEmpty();
        assertThat(fa().fit(bfi).loadings()).isDeepEqualTo(model.loadings());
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
