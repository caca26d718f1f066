package org.truefactor.internal.data;

import static org.truefactor.testing.Close.assertClose;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;
import org.truefactor.testing.Planted;

class WideLeadingTest {
    /** Three factors leave a gap at k = 3, and none beyond. The scale settles, and then jumps so that the order changes. */
    @Property(tries = 12, seed = "1")
    void eachScaleGetsThePairsOfADirectReduction(@ForAll @IntRange(min = 1, max = 5) int k, @ForAll long seed) {
        int p = 400;
        Draws draws = new Draws(seed, 7);
        Covariance covariance = Rows.of(Planted.of(90, p, 3, 0.7, 1).table()).covariance();
        Covariance.Leading leading = covariance.leading(k);
        double[] scale = covariance.standardizing();
        for (double move : new double[] {0, 0.1, 0.01, 1e-3, 1e-5, 2, 1e-3}) {
            scale = Vectors.map(scale, factor -> factor * Math.exp(move * draws.normal()));
            Eigen expected = covariance.spectrum(scale).leading(k);
            Eigen found = leading.of(scale, 1e-10);
            assertClose(
                    Vectors.times(found.values(), Vectors.reciprocals(expected.values())), Vectors.filled(k, 1), 1e-10);
            double[][] overlaps = Products.timesTransposed(found.vectors(), expected.vectors());
            assertClose(Matrices.mapRows(overlaps, row -> Vectors.map(row, Math::abs)), Matrices.identity(k), 1e-7);
        }
    }
}
