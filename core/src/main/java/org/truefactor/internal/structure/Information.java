package org.truefactor.internal.structure;

import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.internal.linalg.Cholesky;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;

/** An information matrix, factored on the scale of a unit diagonal so that the parameters' units do not matter. */
public final class Information {
    /** A parameter whose variance the others inflate by more is not determined. */
    private static final double MOST_INFLATION = 1e10;

    private final double[] scales;
    private final Cholesky root;

    private Information(double[] scales, Cholesky root) {
        this.scales = scales;
        this.root = root;
    }

    /** Empty unless the matrix is safely positive definite. */
    public static Optional<Information> of(double[][] matrix) {
        return damped(matrix, 0).filter(found -> Vectors.maxAbs(found.root.inverseDiagonal()) < MOST_INFLATION);
    }

    /** With the diagonal raised by this share of itself (Marquardt 1963). */
    static Optional<Information> damped(double[][] matrix, double share) {
        double[] scales = Vectors.map(Matrices.diagonal(matrix), value -> value > 0 ? 1 / Math.sqrt(value) : 1);
        return Cholesky.of(Matrices.scaleBoth(matrix, scales), share).map(root -> new Information(scales, root));
    }

    /** The parameters that take part in a singularity of a positive semi-definite matrix. */
    public static int[] undetermined(double[][] matrix) {
        double[] inflation =
                damped(matrix, 1e-12).map(found -> found.root.inverseDiagonal()).orElse(new double[0]);
        double largest = Vectors.maxAbs(inflation);
        return IntStream.range(0, inflation.length)
                .filter(i -> largest > MOST_INFLATION / 2 && inflation[i] > largest / 1e4)
                .toArray();
    }

    public double[] solve(double[] vector) {
        return Vectors.times(root.solve(Vectors.times(vector, scales)), scales);
    }

    public double[][] inverse() {
        return Matrices.scaleBoth(root.inverse(), scales);
    }

    /** The trace of A B'. */
    static double trace(double[][] a, double[][] b) {
        return Vectors.sum(Vectors.of(a.length, i -> Vectors.dot(a[i], b[i])));
    }
}
