package org.truefactor.internal.components;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.truefactor.testing.Close.assertClose;

import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Noise;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

/** The EM over the gaps and the EM over the components share only their likelihood. */
class MissingCellEmTest {
    private static Rows rows(int seed) {
        double[][] values = Examples.withGaps(Planted.of(400, 16, 3, 0.7, seed).values(), 0.08, seed);
        Rows raw = Rows.of(Table.of(Schema.of(Column.numbered("v", 16)), values, Vectors.of(400, i -> 1 + i % 2)));
        return raw.standardized(raw.means(), Vectors.map(raw.variances(), variance -> 1 / Math.sqrt(variance)));
    }

    private static GaussianEm.Fit overComponents(Rows rows, Noise noise) {
        return GaussianEm.fit(rows, 3, NoiseRule.above(noise, Vectors.filled(16, 1e-6)), 1);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 3})
    void bothReachTheSameMaximum(int seed) {
        Rows rows = rows(seed);
        GaussianEm.Fit expected = overComponents(rows, Noise.ISOTROPIC);
        GaussianEm.Fit fit =
                new MissingCellEm(rows).fit(3, Noise.ISOTROPIC, Em.Limits.FINAL).orElseThrow();
        assertThat(fit.logLikelihood()).isCloseTo(expected.logLikelihood(), within(1e-5));
        assertClose(fit.gaussian().mean(), expected.gaussian().mean(), 1e-4);
        assertClose(fit.gaussian().covariance(), expected.gaussian().covariance(), 1e-4);
    }

    @Test
    void unequalNoiseComesCloseEnoughToCompare() {
        Rows rows = rows(4);
        GaussianEm.Fit fit = new MissingCellEm(rows)
                .fit(3, Noise.DIAGONAL, GaussianEm.roughLimits(rows, 3))
                .orElseThrow();
        assertThat(fit.logLikelihood())
                .isCloseTo(overComponents(rows, Noise.DIAGONAL).logLikelihood(), within(0.5));
    }

    @Test
    void rowsWithoutNoiseAreLeftToTheOtherWay() {
        Draws draws = new Draws(1, 0);
        double[][] exact = Products.times(draws.normals(400, 3), draws.normals(3, 16));
        Rows rows = Rows.of(Table.of(Schema.of(Column.numbered("v", 16)), Examples.withGaps(exact, 0.08, 1)));
        assertThat(new MissingCellEm(rows).fit(3, Noise.ISOTROPIC, Em.Limits.FINAL))
                .isEmpty();
    }
}
