package org.truefactor.internal.latent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.stream.IntStream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Draws;
import org.truefactor.model.Noise;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

class GaussianEmTest {
    private static Rows rows(int n, int p, double gaps, long seed) {
        double[][] values = Examples.withGaps(Examples.planted(n, p, 2, 0.7, 0.3, seed), gaps, seed);
        return Rows.of(Table.of(Examples.table(values).schema(), values, Vectors.of(n, i -> 1 + i % 3)));
    }

    private static double dense(Rows rows, GaussianMixture mixture) {
        return Vectors.dot(
                rows.weights(),
                Vectors.of(
                        rows.count(),
                        i -> Math.log(Vectors.sum(Vectors.of(mixture.parts().size(), g -> {
                            LinearGaussian part = mixture.parts().get(g);
                            return mixture.shares()[g]
                                    * Math.exp(Planted.logDensity(rows.values()[i], part.mean(), part.covariance()));
                        })))));
    }

    @Property(tries = 24, seed = "1")
    void noStepLowersTheObjective(
            @ForAll Noise noise,
            @ForAll @IntRange(min = 1, max = 3) int parts,
            @ForAll @IntRange(max = 7) int tenthsMissing,
            @ForAll boolean prior) {
        Rows rows = rows(90, 8, tenthsMissing / 10.0, parts);
        NoiseRule rule = new NoiseRule(noise, Vectors.filled(8, 0.005), prior ? 2 : 0, Vectors.filled(8, 1));
        LinearGaussian like = EmStarts.principal(rows, 2, rule);
        GaussianMixture start = new GaussianMixture(
                Vectors.filled(parts, 1.0 / parts),
                IntStream.range(0, parts)
                        .mapToObj(g -> EmStarts.random(like, rule, new Draws(g, 0)))
                        .toList());
        GaussianEm.Fit fit = GaussianEm.refine(rows, start, rule, new Em.Limits(1e-7, 0, 40));
        Planted.assertRising(fit.trace());
        assertThat(fit.logLikelihood()).isCloseTo(dense(rows, fit.mixture()), within(1e-7));
    }

    @ParameterizedTest
    @EnumSource(Noise.class)
    void endsAtAPeakOfTheDenseLikelihood(Noise noise) {
        Rows rows = rows(150, 8, 0.3, 5);
        GaussianEm.Fit fit = GaussianEm.fit(rows, 2, NoiseRule.above(noise, Vectors.filled(8, 1e-6)), 1);
        assertThat(fit.converged()).isTrue();
        LinearGaussian best = fit.gaussian();
        for (int trial = 0; trial < 12; trial++) {
            Draws draws = new Draws(trial / 2, 0);
            double step = trial % 2 == 0 ? 1e-4 : -1e-4;
            double common = draws.normal();
            LinearGaussian moved = new LinearGaussian(
                    Vectors.map(best.mean(), value -> value + step * draws.normal()),
                    Matrices.mapRows(best.loadings(), row -> Vectors.map(row, value -> value + step * draws.normal())),
                    Vectors.map(
                            best.noiseSd(),
                            value -> value + step * (noise == Noise.DIAGONAL ? draws.normal() : common)));
            assertThat(dense(rows, GaussianMixture.of(moved))).isLessThan(fit.logLikelihood());
        }
    }

    @Test
    void factorsOfWideRowsWithGapsFindTheUniquenesses() {
        GaussianEm.Fit fit = GaussianEm.factors(rows(100, 400, 0.2, 2), 2, 0.005, 1);
        double[] noiseSd = fit.gaussian().noiseSd();
        assertThat(fit.converged()).isTrue();
        assertThat(Vectors.dot(noiseSd, noiseSd) / 400).isCloseTo(0.51, within(0.04));
    }
}
