package org.truefactor.internal.data;

import java.util.Optional;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.TopEigen;
import org.truefactor.internal.linalg.Tridiagonal;
import org.truefactor.internal.linalg.Vectors;

/** A covariance that is held as its matrix. */
record DenseCovariance(double[][] cells, double[] means, double n) implements Covariance {
    @Override
    public double[] means() {
        return means.clone();
    }

    @Override
    public double[] variances() {
        return Matrices.diagonal(cells);
    }

    @Override
    public int mostRank() {
        return cells.length;
    }

    @Override
    public Optional<double[][]> matrix() {
        return Optional.of(cells);
    }

    @Override
    public Symmetric operator() {
        return Symmetric.of(cells);
    }

    @Override
    public Spectrum spectrum(double[] scale) {
        Tridiagonal reduced = Tridiagonal.of(Matrices.scaleBoth(cells, scale));
        return new Spectrum(reduced::values, reduced::leading, mostRank());
    }

    @Override
    public Leading leading(int k) {
        TopEigen solver = new TopEigen(k);
        double[] last = Vectors.filled(cells.length, 1);
        return (scale, tolerance) -> {
            // A strong eigenvector of D S D is close to D times a fixed vector.
            solver.rescaleStart(Vectors.of(scale.length, j -> scale[j] / last[j]));
            System.arraycopy(scale, 0, last, 0, last.length);
            return solver.solve(operator().scaled(scale), tolerance);
        };
    }

    @Override
    public Covariance select(int[] columns) {
        return new DenseCovariance(Matrices.select(cells, columns), Vectors.select(means, columns), n);
    }
}
