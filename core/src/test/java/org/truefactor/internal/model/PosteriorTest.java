package org.truefactor.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.testing.Close.assertClose;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Output;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

/** The k by k formulas against the dense Gaussian ones. */
class PosteriorTest {
    private static LinearGaussian model(int p, int k, long seed) {
        Draws draws = new Draws(seed, 0);
        return new LinearGaussian(
                draws.normals(1, p)[0], draws.normals(p, k), Vectors.of(p, j -> Math.exp(draws.normal() / 2)));
    }

    @Property(tries = 60, seed = "1")
    void agreesWithDenseConditioning(
            @ForAll @IntRange(min = 2, max = 14) int p,
            @ForAll @IntRange(min = 1, max = 5) int k,
            @ForAll @IntRange(max = 8) int tenthsMissing) {
        LinearGaussian model = model(p, k, p + k);
        GaussianOutputs outputs = new GaussianOutputs(
                Schema.of(Column.numbered("v", p)), model, Column.numbered("z", k), Matrices.identity(k));
        double[][] w = model.loadings();
        double[][] c =
                Matrices.plusDiagonal(Products.timesTransposed(w, w), Vectors.times(model.noiseSd(), model.noiseSd()));
        double[][] rows = Examples.withGaps(new Draws(p, k).normals(6, p), tenthsMissing / 10.0, k);
        rows[3] = model.mean();
        double[][] imputed = outputs.transform(Output.IMPUTATION).function().apply(rows);
        double[][] errors =
                outputs.transform(Output.IMPUTATION_ERRORS).function().apply(rows);
        RowPosterior z = model.posterior();
        for (int i = 0; i < rows.length; i++) {
            double[] row = rows[i];
            int[] seen =
                    IntStream.range(0, p).filter(j -> !Double.isNaN(row[j])).toArray();
            if (seen.length == 0) {
                assertThat(Vectors.unobserved(imputed[i])).isTrue();
                continue;
            }
            double[][] inverse = Matrices.inverse(Matrices.select(c, seen)).orElseThrow();
            double[] solved = Products.times(inverse, Vectors.select(Vectors.minus(row, model.mean()), seen));
            double[][] wo = Matrices.of(k, seen.length, (f, s) -> w[seen[s]][f]);
            double[][] covariance = Matrices.identity(k);
            Matrices.addTo(covariance, -1, Products.timesTransposed(Products.times(wo, inverse), wo));
            z.given(row);
            assertClose(z.mean(), Products.times(wo, solved), 1e-9);
            assertClose(z.covariance(), covariance, 1e-9);
            assertThat(z.logDensity()).isCloseTo(Planted.logDensity(row, model.mean(), c), within(1e-9));
            for (int j : Vectors.gaps(row)) {
                double[] cross = Vectors.select(c[j], seen);
                assertThat(imputed[i][j]).isCloseTo(model.mean()[j] + Vectors.dot(cross, solved), within(1e-9));
                assertThat(errors[i][j])
                        .isCloseTo(
                                Math.sqrt(c[j][j] - Vectors.dot(cross, Products.times(inverse, cross))), within(1e-9));
            }
        }
    }

    @Test
    void theDeterminantOfFourHundredCorrelatedVariablesDoesNotUnderflow() {
        LinearGaussian model = new LinearGaussian(
                new double[400], Matrices.of(400, 1, (j, f) -> Math.sqrt(0.9)), Vectors.filled(400, Math.sqrt(0.1)));
        double logDeterminant =
                -2 * model.posterior().given(new double[400]).logDensity() - 400 * Math.log(2 * Math.PI);
        assertThat(logDeterminant).isCloseTo(399 * Math.log(0.1) + Math.log(360.1), within(1e-9));
    }
}
