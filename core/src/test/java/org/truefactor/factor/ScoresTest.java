package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Moments;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Output;
import org.truefactor.result.Analysis;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;
import org.truefactor.text.Fields;

class ScoresTest {
    @ParameterizedTest
    @ValueSource(strings = {"regression", "bartlett", "anderson-rubin", "ten-berge"})
    void agreeWithPsych(String scoring) {
        check("hs.scores." + scoring, fa("factors", "3", "scoring", scoring), Examples.holzinger());
        check(
                "bfi.scores." + scoring,
                fa("factors", "5", "scoring", scoring, "extraction", "paf"),
                Reference.completeBfi());
    }

    private static void check(String key, FactorAnalysis analysis, Rows rows) {
        FactorModel model = analysis.fit(rows.table());
        assertClose(Matrices.mapRows(Arrays.copyOf(rows.values(), 4), model::scores), matrix(key), 1e-5);
        assertClose(model.determinacy(), vector(key + ".determinacy"), 1e-5);
    }

    /** The rule's defining covariance must hold among rows that all lack the same variable. */
    @ParameterizedTest
    @EnumSource(names = {"ANDERSON_RUBIN", "TEN_BERGE"})
    void keepTheirCovarianceWithAGap(Scoring scoring) {
        FactorModel model = fa("factors", "3")
                .with(FactorAnalysis.SCORING, scoring)
                .fit(Examples.holzinger().table());
        double[][] rows = Rows.of(model.sample(10_000, 1)).values();
        Stream.of(rows).forEach(row -> row[4] = Double.NaN);
        double[][] scores = model.transform(Output.SCORES).function().apply(rows);
        assertClose(
                Moments.of(Examples.table(scores)).covariance(),
                scoring == Scoring.TEN_BERGE ? model.factorCorrelations() : Matrices.identity(3),
                0.04);
    }

    @Test
    void bartlettScoresWithAGapAreUnbiased() {
        FactorModel model = fa("factors", "3", "scoring", "bartlett")
                .fit(Examples.holzinger().table());
        double[] factors = {1.5, -0.5, 0.25};
        Fields stored = model.parameters();
        double[] row = Vectors.times(Products.times(model.loadings(), factors), stored.vector("sd"));
        Vectors.addScaled(row, 1, stored.vector("mean"));
        row[3] = Double.NaN;
        assertClose(model.scores(row), factors, 1e-9);
    }

    @Test
    void modelOfAMatrixRefusesRows() {
        FactorModel model = fa("factors", "3").fit(Reference.moments(matrix("thurstone"), 213));
        assertThatThrownBy(() -> model.scores(new double[9]))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("no means");
    }

    @Test
    void bootstrapErrorsAgreeWithRAndCoverTheEstimates() {
        Analysis<FactorModel> analysis = fa("factors", "3", "bootstrap", "600")
                .analyse(Examples.holzinger().table());
        Fields bootstrap = analysis.report().result().fields("bootstrap");
        Fields loadings = bootstrap.fields("loadings");
        // Both sides are simulations, whose errors of up to 0.11 each vary by about 0.005.
        assertClose(loadings.matrix("standardErrors", 9, 3), matrix("hs.bootstrap.loadings"), 0.02);
        assertClose(
                bootstrap.fields("factorCorrelations").matrix("standardErrors", 3, 3),
                matrix("hs.bootstrap.phi"),
                0.02);
        for (int cell = 0; cell < 27; cell++) {
            assertThat(analysis.model().loadings()[cell / 3][cell % 3])
                    .isStrictlyBetween(
                            loadings.matrix("lower", 9, 3)[cell / 3][cell % 3],
                            loadings.matrix("upper", 9, 3)[cell / 3][cell % 3]);
        }
    }
}
