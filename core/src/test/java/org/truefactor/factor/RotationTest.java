package org.truefactor.factor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.factor.Reference.fa;
import static org.truefactor.factor.Reference.matrix;
import static org.truefactor.factor.Reference.numbers;
import static org.truefactor.factor.Reference.vector;
import static org.truefactor.testing.Close.assertClose;

import java.util.stream.Stream;
import net.jqwik.api.Assume;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import org.truefactor.data.Moments;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Alignment;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.run.Draws;
import org.truefactor.result.Analysis;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Refusal;
import org.truefactor.testing.Examples;

class RotationTest {
    private static final Moments BFI = Moments.of(Examples.bfi().table());

    @ParameterizedTest
    @CsvSource({
        "varimax, varimax, normalization, auto",
        "varimax.raw, varimax, normalization, none",
        "quartimax, quartimax, normalization, auto",
        "equamax, equamax, normalization, auto",
        "oblimin, oblimin, normalization, auto",
        "oblimin.kaiser, oblimin, normalization, kaiser",
        "oblimin.kaiser, oblimin, preset, spss",
        "oblimin.gamma, oblimin, gamma, -0.5",
        "geomin, geomin, epsilon, 0.01",
        "geomin.epsilon, geomin, epsilon, 0.1",
        "bifactor, bifactor, normalization, auto",
        "promax4, promax, power, 4",
        "promax3, promax, power, 3"
    })
    void agreesWithR(String key, String rotation, String option, String value) {
        FactorModel model =
                fa("factors", "5", "rotation", rotation, option, value).fit(BFI);
        assertClose(model.loadings(), matrix(key + ".loadings"), 1e-5);
        assertClose(model.factorCorrelations(), matrix(key + ".phi"), 1e-5);
    }

    @Test
    void spssPromaxRegressesTheNormalisedTarget() {
        double[][] varimax = matrix("varimax.loadings");
        double[][] target = Matrices.mapRows(
                varimax,
                row -> Vectors.map(row, l -> l * Math.pow(Math.abs(l), 3) / Math.pow(Vectors.dot(row, row), 2)));
        double[][] fitted = Products.times(
                varimax,
                Products.times(
                        Matrices.inverse(Products.gram(varimax)).orElseThrow(),
                        Products.transposedTimes(varimax, target)));
        double[][] pattern = fa("factors", "5", "rotation", "promax", "preset", "spss")
                .fit(BFI)
                .loadings();
        double[][] aligned = Alignment.matching(pattern, fitted).apply(pattern);
        assertClose(
                Vectors.of(5, f -> Alignment.congruence(Matrices.column(aligned, f), Matrices.column(fitted, f))),
                Vectors.filled(5, 1),
                1e-9);
    }

    @Property(tries = 55, seed = "7")
    void keepsTheImpliedCovariance(
            @ForAll Rotation rotation, @ForAll @IntRange(min = 2, max = 5) int k, @ForAll long seed) {
        Assume.that(rotation != Rotation.TARGET && (rotation != Rotation.BIFACTOR || k > 2));
        double[][] unrotated = Matrices.mapRows(new Draws(seed, 0).normals(4 * k, k), row -> Vectors.scaled(row, 0.3));
        Rotated rotated = new Rotator(fa().withRotation(rotation).settings(), false).rotate(unrotated);
        double[][] pattern = rotated.pattern();
        assertClose(
                Products.timesTransposed(Products.times(pattern, rotated.correlations()), pattern),
                Products.timesTransposed(unrotated, unrotated),
                1e-9);
        assertClose(Products.times(pattern, rotated.correlations()), rotated.structure(), 1e-9);
        assertThat(rotated.search().converged()).isTrue();
        if (!rotation.oblique()) {
            assertClose(Products.gram(rotated.matrix()), Matrices.identity(k), 1e-10);
        }
    }

    @ParameterizedTest
    @EnumSource(value = Rotation.class, names = "TARGET", mode = EnumSource.Mode.EXCLUDE)
    void movesNoFitIndexAndReportsItsMatrix(Rotation rotation) {
        Table table = Examples.holzinger().table();
        Analysis<FactorModel> analysis =
                fa("factors", "3").withRotation(rotation).analyse(table);
        FactorModel model = analysis.model();
        assertClose(
                numbers(analysis.report(), "fit.rmsea", "fit.rmseaLower", "fit.rmseaUpper"), vector("hs.rmsea"), 1e-7);
        assertClose(Products.times(model.unrotatedLoadings(), model.rotationMatrix()), model.loadings(), 1e-12);
        assertThat(Stream.of(Matrices.transpose(model.loadings())).mapToDouble(Vectors::sum))
                .allMatch(sum -> sum > 0);
    }

    @Test
    void leavesASymmetricStart() {
        double[][] blocks = Matrices.of(6, 6, (i, j) -> i == j ? 1 : i / 3 == j / 3 ? 0.49 : 0.196);
        FactorModel model = fa("factors", "2").fit(Reference.moments(blocks, 300));
        double[][] expected = Matrices.of(6, 2, (j, f) -> j / 3 == f ? 0.7 : 0);
        assertClose(Alignment.matching(model.loadings(), expected).apply(model.loadings()), expected, 1e-6);
        assertThat(model.factorCorrelations()[0][1]).isCloseTo(0.4, within(1e-6));
    }

    @Test
    void manyStartsFindTheBestGeominOfThurstonesBoxes() {
        Rotated rotated = new Rotator(fa("rotation", "geomin").settings(), false).rotate(matrix("box26"));
        assertThat(rotated.search().criterion()).isCloseTo(vector("box26.geomin")[0], within(1e-6));
        assertThat(rotated.search().atBest()).isBetween(1, 30);
    }

    @Test
    void startsThatSettleOnASampleOfManyVariablesFindThePlantedPattern() {
        double[][] pattern = Matrices.of(900, 4, (j, f) -> j % 4 == f ? 0.8 - 0.1 * f : 0);
        double[][] root = Eigen.apply(Matrices.of(4, 4, (f, g) -> f == g ? 1 : 0.3), Math::sqrt);
        double[][] unrotated = Products.times(pattern, Products.times(root, Orthogonal.random(4, new Draws(1, 0))));
        Rotated rotated = new Rotator(fa().settings(), false).rotate(unrotated);
        assertClose(rotated.pattern(), pattern, 1e-7);
        assertThat(rotated.search().atBest()).isEqualTo(31);
    }

    @Test
    void collapseIsRefused() {
        assertThatThrownBy(() -> fa("factors", "5", "gamma", "0.8").fit(BFI))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("'gamma'");
    }
}
