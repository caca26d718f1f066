package org.truefactor.internal.rotate;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;

/**
 * How a rotation's axes follow small changes in the unrotated loadings, to first order. At the optimum the criterion's
 * gradient is zero, and by the implicit function theorem one Newton step keeps it so (Archer and Jennrich 1973). So every
 * criterion, Kaiser's normalisation and promax's second step are covered alike.
 */
public final class RotationSensitivity {
    private static final double STEP = 1e-5;
    /** A direction in which the criterion bends less, for its steepest, is flat. */
    private static final double FLAT = 1e-7;

    private RotationSensitivity() {}

    /**
     * The function from nearby unrotated loadings to their axes, in the solution's order and signs; empty if the
     * criterion does not determine the axes.
     *
     * @param canonical whether unrotated factors are principal axes in the metric of the uniquenesses, as those of the
     *     likelihood are
     */
    public static Optional<UnaryOperator<double[][]>> of(Rotator rotator, Rotated rotated, boolean canonical) {
        Optional<UnaryOperator<double[][]>> found = rotated.search().starts() == 0
                ? Optional.of(near -> principalAxes(near, canonical))
                : searched(rotator, rotated);
        return found.flatMap(axes -> Matrices.inverse(axes.apply(rotated.unrotated()))
                .map(inverse -> Products.times(rotated.axes(), inverse))
                .map(arrangement -> near -> Products.times(arrangement, axes.apply(near))));
    }

    private static Optional<UnaryOperator<double[][]>> searched(Rotator rotator, Rotated rotated) {
        int k = rotated.axes().length;
        double[] optimum = Arrays.stream(rotated.searched())
                .flatMapToDouble(Arrays::stream)
                .toArray();
        RotationSearch search = rotator.search(rotated.unrotated());
        double[][] slopes = new double[k * k][];
        for (int i = 0; i < slopes.length; i++) {
            double[] above = optimum.clone();
            double[] below = optimum.clone();
            above[i] += STEP;
            below[i] -= STEP;
            slopes[i] = Vectors.scaled(
                    Vectors.minus(search.at(above).gradient(), search.at(below).gradient()), 0.5 / STEP);
        }
        // The search's free matrix has more cells than a rotation has angles, and the criterion ignores the rest.
        Eigen hessian = Eigen.of(Matrices.of(k * k, k * k, (i, j) -> (slopes[i][j] + slopes[j][i]) / 2));
        int angles = search.angles();
        if (!(hessian.values()[angles - 1] > FLAT * search.size())) {
            return Optional.empty();
        }
        double[][] directions = Arrays.copyOf(hessian.vectors(), angles);
        double[][] inverse = Products.transposedTimes(
                Matrices.scaleRows(directions, Vectors.reciprocals(hessian.values())), directions);
        return Optional.of(near -> {
            RotationSearch moved = rotator.search(near);
            double[] next = Vectors.minus(
                    optimum, Products.times(inverse, moved.at(optimum).gradient()));
            return rotator.axes(near, moved.at(next).detail());
        });
    }

    /** The eigenvectors of a matrix that is all but diagonal. */
    private static double[][] principalAxes(double[][] loadings, boolean canonical) {
        double[][] products = Products.transposedTimes(
                Matrices.mapRows(loadings, row -> Vectors.scaled(row, canonical ? 1 / (1 - Vectors.dot(row, row)) : 1)),
                loadings);
        return Matrices.of(
                products.length,
                products.length,
                (f, g) -> f == g ? 1 : products[f][g] / (products[f][f] - products[g][g]));
    }
}
