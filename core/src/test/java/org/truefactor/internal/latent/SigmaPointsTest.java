package org.truefactor.internal.latent;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.run.Draws;
import org.truefactor.testing.Examples;

class SigmaPointsTest {
    @Property(tries = 10, seed = "1")
    void everyGaussianKeepsItsLikelihood(@ForAll long seed) {
        Draws draws = new Draws(seed, 3);
        double[][] values = Examples.withGaps(Examples.planted(600, 7, 2, 0.7, 0.3, seed), 0.02, seed);
        Rows rows = Rows.of(Examples.table(values)).reweighted(Vectors.of(600, i -> 1 + i % 3));
        LinearGaussian gaussian =
                new LinearGaussian(draws.normals(1, 7)[0], draws.normals(7, 2), Vectors.of(7, j -> 0.5 + j));
        Rows condensed = SigmaPoints.of(rows);
        assertThat(condensed.count()).isLessThan(150);
        assertThat(GaussianEm.logLikelihood(condensed, gaussian))
                .isCloseTo(GaussianEm.logLikelihood(rows, gaussian), within(1e-7));
    }
}
