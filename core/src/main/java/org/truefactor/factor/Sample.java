package org.truefactor.factor;

import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Covariance;
import org.truefactor.linalg.Cholesky;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Symmetric;
import org.truefactor.linalg.Vectors;
import org.truefactor.run.Lazy;

/** The matrix that is factored, with what follows from it alone. Wide data has no matrix, only its operator. */
final class Sample {
    /** A variable with less unique variance than this is an exact function of the others. */
    static final double SINGULAR = 1e-9;

    private final Covariance covariance;
    private final double[] scale;
    private final Supplier<Optional<double[][]>> matrix;
    private final Supplier<Optional<Cholesky>> root;
    private final Supplier<double[]> inverseDiagonal;
    private final Supplier<Covariance.Spectrum> spectrum;

    Sample(Covariance covariance) {
        this.covariance = covariance;
        scale = covariance.standardizing();
        matrix = new Lazy<>(() -> covariance.matrix().map(raw -> Matrices.scaleBoth(raw, scale)));
        root = new Lazy<>(() -> matrix.get().flatMap(Cholesky::of));
        inverseDiagonal =
                new Lazy<>(() -> root.get().map(Cholesky::inverseDiagonal).orElse(new double[0]));
        spectrum = new Lazy<>(() -> covariance.spectrum(scale));
    }

    /** Takes correlations that were estimated apart from the variables' means and variances. */
    static Sample of(double[][] correlations, double[] means, double[] variances, double n) {
        return new Sample(
                Covariance.of(Matrices.scaleBoth(correlations, Vectors.map(variances, Math::sqrt)), means, n));
    }

    Covariance covariance() {
        return covariance;
    }

    int size() {
        return scale.length;
    }

    double n() {
        return covariance.n();
    }

    /** The factors that standardise the variables. Not to be changed. */
    double[] scale() {
        return scale;
    }

    boolean wide() {
        return covariance.matrix().isEmpty();
    }

    /** The correlation matrix. Not to be changed. */
    Optional<double[][]> matrix() {
        return matrix.get();
    }

    Symmetric operator() {
        return matrix().map(Symmetric::of).orElseGet(() -> covariance.operator().scaled(scale));
    }

    /** The correlation matrix's Cholesky factor, if it is safely positive definite. */
    Optional<Cholesky> root() {
        return root.get().filter(found -> Vectors.maxAbs(inverseDiagonal.get()) < 1 / SINGULAR);
    }

    /** Each variable's share of variance that the others do not predict, if the matrix is positive definite. */
    Optional<double[]> unpredicted() {
        return root().map(found -> Vectors.reciprocals(inverseDiagonal.get()));
    }

    boolean indefinite() {
        return !wide() && root().isEmpty();
    }

    Covariance.Spectrum spectrum() {
        return spectrum.get();
    }
}
