package org.truefactor.data;

import static org.truefactor.testing.Close.assertClose;

import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Draws;

class MomentsTest {
    /** Sparse blocks, dense ones, and a column with a huge mean among the zeros. */
    @Property(tries = 12, seed = "1")
    void mostlyZeroRowsHaveTheCovarianceOfTheDefinition(
            @ForAll @IntRange(min = 64, max = 300) int p, @ForAll long seed) {
        Draws draws = new Draws(seed, 0);
        int n = 1300;
        double[][] rows = Matrices.of(
                n,
                p,
                (i, j) -> j == 5
                        ? 1e8 + Math.rint(4 * draws.normal())
                        : i > 1100 || draws.source().nextDouble() < 0.03 ? 3 + draws.normal() : 0);
        double[] weights = Vectors.of(n, i -> 1 + i % 3);
        double total = Vectors.sum(weights);
        double[][] deviations = Matrices.mapRows(Matrices.transpose(rows), column -> {
            double mean = Vectors.dot(column, weights) / total;
            return Vectors.map(column, value -> value - mean);
        });
        double[][] expected =
                Matrices.of(p, p, (a, b) -> Vectors.dot(Vectors.times(deviations[a], weights), deviations[b]) / total);
        Table table = Table.of(Schema.of(Column.numbered("v", p)), rows, weights);
        assertClose(Moments.of(table).covariance(), expected, 1e-11);
    }
}
