package org.truefactor.internal.data;

import java.util.Optional;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.TopEigen;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.Vectors;

/** A covariance that is held as its matrix. */
final class DenseCovariance implements Covariance {
    private final double[][] matrix;
    private final double[] means;
    private final double n;

    DenseCovariance(double[][] matrix, double[] means, double n) {
        this.matrix = matrix;
        this.means = means;
        this.n = n;
    }

    @Override
    public double n() {
        return n;
    }

    @Override
    public double[] means() {
        return means.clone();
    }

    @Override
    public double[] variances() {
        return Matrices.diagonal(matrix);
    }

    @Override
    public int mostRank() {
        return matrix.length;
    }

    @Override
    public Optional<double[][]> matrix() {
        return Optional.of(matrix);
    }

    @Override
    public Symmetric operator() {
        return Symmetric.of(matrix);
    }

    @Override
    public Spectrum spectrum(double[] scale) {
        Tridiagonal reduced = Tridiagonal.of(Matrices.scaleBoth(matrix, scale));
        return new Spectrum() {
            @Override
            public double[] values(int count) {
                return reduced.values(count);
            }

            @Override
            public Eigen leading(int k) {
                return reduced.leading(k);
            }
        };
    }

    @Override
    public Leading leading(int k) {
        TopEigen solver = new TopEigen(k);
        double[] last = Vectors.filled(matrix.length, 1);
        return (scale, tolerance) -> {
            // A strong eigenvector of D S D is close to D times a fixed vector.
            solver.rescaleStart(Vectors.of(scale.length, j -> scale[j] / last[j]));
            System.arraycopy(scale, 0, last, 0, last.length);
            return solver.solve(operator().scaled(scale), tolerance);
        };
    }

    @Override
    public Covariance select(int[] columns) {
        return new DenseCovariance(Matrices.select(matrix, columns), Vectors.select(means, columns), n);
    }
}
