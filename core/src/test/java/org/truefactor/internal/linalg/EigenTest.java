package org.truefactor.internal.linalg;

import static org.truefactor.testing.Close.assertClose;

import java.util.Arrays;
import java.util.function.Function;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.constraints.IntRange;
import org.junit.jupiter.api.Test;
import org.truefactor.internal.run.Draws;

class EigenTest {
    /** Spectra that trouble eigensolvers. */
    enum Shape {
        RANDOM,
        ZERO,
        SINGULAR,
        REPEATED,
        CLUSTERED,
        GRADED,
        SLOW,
        SPIKED,
        HUGE,
        TINY;

        double value(int i, Draws draws) {
            return switch (this) {
                case RANDOM -> Math.abs(draws.normal());
                case ZERO -> 0;
                case SINGULAR -> i < 3 ? 5 - i : 0;
                case REPEATED -> 1 + i % 3;
                case CLUSTERED -> 1 + 1e-14 * i;
                case GRADED -> Math.pow(10, -i);
                case SLOW -> 1 / (1 + 0.001 * i);
                case SPIKED -> i < 3 ? 300 : 2 - 0.01 * i;
                case HUGE -> 1e300 / (1 + i);
                case TINY -> 1e-290 / (1 + i);
            };
        }
    }

    private static void check(Shape shape, int p, int count, long seed, Function<double[][], Eigen> solver) {
        Draws draws = new Draws(seed, 0);
        double[] planted = Vectors.of(p, i -> shape.value(i, draws));
        double[][] basis = Orthogonal.random(p, draws);
        double[][] matrix = Products.transposedTimes(Matrices.scaleRows(basis, planted), basis);
        Matrices.mirrorUpper(matrix);
        double tolerance = 1e-10 * Vectors.maxAbs(planted) + 1e-110 * (shape == Shape.ZERO ? 1 : 0);
        Eigen eigen = solver.apply(matrix);
        assertClose(
                eigen.values(), Arrays.copyOf(Vectors.select(planted, Vectors.descending(planted)), count), tolerance);
        assertClose(Products.timesTransposed(eigen.vectors(), eigen.vectors()), Matrices.identity(count), 1e-10);
        assertClose(
                Products.times(eigen.vectors(), matrix),
                Matrices.scaleRows(eigen.vectors(), eigen.values()),
                tolerance);
    }

    @Property(tries = 150, seed = "1")
    void directSolverFindsEveryPair(
            @ForAll Shape shape, @ForAll @IntRange(min = 1, max = 70) int p, @ForAll long seed) {
        check(shape, p, p, seed, Eigen::of);
    }

    @Property(tries = 27, seed = "2")
    void topSolverFindsTheLeadingPairs(
            @ForAll Shape shape, @ForAll @IntRange(min = 1, max = 8) int k, @ForAll long seed) {
        check(shape, 160, k, seed, matrix -> new TopEigen(k).solve(Symmetric.of(matrix), TopEigen.EXACT));
    }

    /** Strong values converge early and are locked, while the last ones lie at the edge of the noise. */
    @Property(tries = 6, seed = "3")
    void topSolverFindsWeakPairsBesideStrongOnes(@ForAll @IntRange(min = 4, max = 9) int k, @ForAll long seed) {
        // Without its matrix the solver cannot fall back on the direct reduction.
        check(
                Shape.SPIKED,
                160,
                k,
                seed,
                matrix -> new TopEigen(k)
                        .solve(new Symmetric(160, 0, rows -> Products.times(rows, matrix), null), TopEigen.EXACT));
    }

    @Test
    void blockDiagonalMatrixKeepsItsRepeatedValues() {
        Eigen eigen = Eigen.of(Matrices.of(60, 60, (i, j) -> i == j ? 1 : i / 3 == j / 3 ? 0.5 : 0));
        assertClose(eigen.values(), Vectors.of(60, i -> i < 20 ? 2 : 0.5), 1e-13);
        assertClose(Products.gram(eigen.vectors()), Matrices.identity(60), 1e-12);
    }
}
