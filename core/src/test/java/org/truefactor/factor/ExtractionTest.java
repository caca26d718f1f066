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

import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.UniquenessSearch;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Output;
import org.truefactor.result.Analysis;
import org.truefactor.result.Report;
import org.truefactor.testing.Examples;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

class ExtractionTest {
    private final Table holzinger = Examples.holzinger().table();

    @Test
    void likelihoodAndObliminAgreeWithR() {
        FactorModel model = fa("factors", "3").fit(holzinger);
        assertClose(model.uniquenesses(), vector("hs.uniquenesses"), 1e-6);
        assertClose(model.loadings(), matrix("hs.oblimin.loadings"), 1e-6);
        assertClose(model.factorCorrelations(), matrix("hs.oblimin.phi"), 1e-6);
        assertThat(model.loadingTable().orElseThrow().communalities()[0]).isCloseTo(0.487, within(0.001));
        assertThat(model.info().converged()).isTrue();
    }

    @Test
    void statisticsAgreeWithR() {
        Report report = fa("factors", "3").analyse(holzinger).report();
        assertClose(numbers(report, "fit.chiSquare", "fit.df", "fit.pValue"), vector("hs.test"), 1e-6);
        assertClose(numbers(report, "fit.rmsea", "fit.rmseaLower", "fit.rmseaUpper"), vector("hs.rmsea"), 1e-7);
        assertClose(
                numbers(report, "fit.tli", "fit.relativeBic", "fit.rmseaLower", "fit.rmseaUpper"),
                vector("hs.psych"),
                1e-4);
        assertClose(numbers(report, "fit.cfi"), vector("hs.cfi"), 1e-7);
        assertClose(numbers(report, "logLikelihood", "fit.bic", "fit.srmr"), vector("hs.lavaan"), 1e-5);
        assertClose(numbers(report, "adequacy.bartlettChiSquare", "adequacy.bartlettDf"), vector("hs.bartlett"), 1e-6);
        Fields result = report.result();
        assertClose(
                Vectors.concat(
                        numbers(report, "adequacy.kmo"),
                        result.fields("adequacy").vector("itemKmo")),
                vector("hs.kmo"),
                1e-8);
        assertClose(result.matrix("residualCorrelations", 9, 9), matrix("hs.residuals"), 1e-6);
        assertClose(result.vector("eigenvalues"), vector("hs.eigenvalues"), 1e-8);
        assertClose(result.vector("varianceExplained"), vector("hs.explained"), 1e-4);
    }

    @Test
    void reliabilityAgreesWithR() {
        List<Fields> scales = fa("factors", "5")
                .analyse(Reference.completeBfi().table())
                .report()
                .result()
                .list("reliability");
        double[][] found = scales.stream()
                .map(scale -> new double[] {scale.number("alpha"), scale.number("omega")})
                .toArray(double[][]::new);
        assertClose(found, matrix("bfi.reliability"), 1e-6);
    }

    @ParameterizedTest
    @ValueSource(strings = {"minres", "paf"})
    void leastSquaresAgreesWithPsych(String extraction) {
        FactorModel model = fa("factors", "5", "extraction", extraction, "missing", "listwise")
                .fit(Examples.bfi().table());
        assertClose(model.uniquenesses(), vector("bfi." + extraction), 1e-5);
        assertThat(model.info().rows()).isEqualTo(2436);
        assertThat(said(model, "listwise")).contains("364");
    }

    @Test
    void spssPrincipalAxesStopEarlyButNearTheFixedPoint() {
        FactorModel model = fa("factors", "5", "extraction", "paf", "preset", "spss")
                .fit(Examples.bfi().table());
        assertThat(model.info().rows()).isEqualTo(2436);
        assertThat(Vectors.maxAbs(Vectors.minus(model.uniquenesses(), vector("bfi.paf"))))
                .isBetween(1e-5, 5e-3);
    }

    @ParameterizedTest
    @ValueSource(strings = {"ml", "minres", "paf"})
    void heywoodCaseIsNamedAndHeldAtTheBound(String extraction) {
        double[][] correlations = {{1, 0.8, 0.8}, {0.8, 1, 0.5}, {0.8, 0.5, 1}};
        FactorModel model = fa("factors", "1", "extraction", extraction, "min-uniqueness", "0.01")
                .fit(Reference.moments(correlations, 200));
        assertThat(model.uniquenesses()[0]).isEqualTo(0.01);
        assertThat(said(model, "heywood")).contains("v1").doesNotContain("v2");
        assertThat(model.info().converged()).isTrue();
    }

    @Test
    void patternLoadingAboveOneIsNoHeywoodCase() {
        double[][] pattern = {
            {1.1, -0.4}, {0.8, 0}, {0.8, 0}, {0.8, 0}, {0.8, 0}, {0, 0.8}, {0, 0.8}, {0, 0.8}, {0, 0.8}
        };
        double[][] common =
                Products.timesTransposed(Products.times(pattern, new double[][] {{1, 0.7}, {0.7, 1}}), pattern);
        FactorModel model =
                fa("factors", "2").fit(Reference.moments(Matrices.of(9, 9, (i, j) -> i == j ? 1 : common[i][j]), 500));
        assertThat(1 - model.uniquenesses()[0]).isCloseTo(0.754, within(1e-5));
        assertThat(model.info().diagnostics()).isEmpty();
    }

    @Test
    void manyUniquenessesAtTheBoundPointToPpca() {
        FactorModel model = fa("factors", "2").fit(Examples.table(Examples.planted(300, 20, 2, 0.9995, 0, 1)));
        assertThat(said(model, "heywood-many")).contains("PPCA");
        assertThat(said(model, "heywood")).isEmpty();
    }

    @Test
    void determinantOfManyVariablesDoesNotUnderflow() {
        Report report = fa("factors", "1")
                .analyse(Reference.moments(Matrices.of(400, 400, (i, j) -> i == j ? 1 : 0.9), 1000))
                .report();
        assertThat(numbers(report, "adequacy.bartlettChiSquare")[0] / (999 - 805 / 6.0))
                .isCloseTo(912.845, within(1e-3));
        assertClose(report.result().vector("uniquenesses"), Vectors.filled(400, 0.1), 1e-6);
    }

    @Test
    void indefiniteMatrixGetsMinresAndIsSaidToBe() {
        Moments burt = Reference.moments(matrix("burt"), 172);
        Report report = fa("factors", "2").analyse(burt).report();
        assertThat(report.result().text("extraction")).isEqualTo("minres");
        assertThat(report.diagnostics()).extracting(Diagnostic::code).contains("not-positive-definite");
        assertThat(report.result().texts("omitted")).anyMatch(reason -> reason.startsWith("Chi-square"));
        assertThat(report.statistics()).doesNotContainKey("fit.chiSquare");
        assertThatThrownBy(() -> fa("factors", "2", "extraction", "ml").fit(burt))
                .hasMessageContaining("not positive definite");
    }

    @ParameterizedTest
    @ValueSource(strings = {"ml", "minres"})
    void wideRowsGiveTheFitOfTheirMatrix(String extraction) {
        Table wide = Examples.table(Examples.planted(40, 300, 3, 0.7, 0.2, 2));
        Analysis<FactorModel> analysis =
                fa("factors", "3", "extraction", extraction).analyse(wide);
        UniquenessSearch dense = new UniquenessSearch(
                new SampleCorrelations(Covariance.of(Moments.of(wide).covariance(), new double[300], 40)), 3, 0.005);
        assertClose(
                analysis.model().uniquenesses(),
                (extraction.equals("ml") ? dense.likelihood(1) : dense.leastSquares(1)).uniquenesses(),
                1e-5);
        assertThat(analysis.report().result().texts("omitted"))
                .anyMatch(reason -> reason.startsWith("Chi-square"))
                .anyMatch(reason -> reason.startsWith("KMO"));
        assertThat(analysis.report().diagnostics())
                .isEqualTo(analysis.model().info().diagnostics());
    }

    @Test
    void likelihoodIsTheSumOfTheRowsDensities() {
        Analysis<FactorModel> analysis = fa("factors", "3").analyse(holzinger);
        double sum = Stream.of(Examples.holzinger().values())
                .mapToDouble(row -> analysis.model().apply(Output.LOG_DENSITY, row)[0])
                .sum();
        assertThat(sum).isCloseTo(vector("hs.lavaan")[0], within(1e-5));
    }

    /** The first loading would be 1.13. With it held at the root of 0.995, least squares gives the others x^3 + 0.495 x = 0.798. */
    @Test
    void leastSquaresKeepsEveryCommunalityWithinTheBound() {
        double[][] matrix = {{1, 0.8, 0.8}, {0.8, 1, 0.5}, {0.8, 0.5, 1}};
        for (String extraction : List.of("minres", "paf")) {
            FactorModel model = fa("factors", "1", "extraction", extraction).fit(Reference.moments(matrix, 200));
            double x = model.loadings()[1][0];
            assertClose(
                    new double[] {model.loadings()[0][0], model.uniquenesses()[0], x * x * x + 0.495 * x},
                    new double[] {Math.sqrt(0.995), 0.005, 0.8 * Math.sqrt(0.995)},
                    1e-5);
        }
    }
}
