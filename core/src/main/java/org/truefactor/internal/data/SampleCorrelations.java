package org.truefactor.internal.data;

import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.internal.linalg.Cholesky;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Lazy;

/** The matrix that is factored, with what follows from it alone. Wide data has no matrix, only its operator. */
public final class SampleCorrelations {
    /** A variable with less unique variance than this is an exact function of the others. */
    public static final double SINGULAR = 1e-9;

    private final Covariance covariance;
    private final double[] scale;
    private final Supplier<Optional<double[][]>> matrix;
    private final Supplier<Optional<Cholesky>> root;
    private final Supplier<double[]> inverseDiagonal;
    private final Supplier<Covariance.Spectrum> spectrum;

    public SampleCorrelations(Covariance covariance) {
        this.covariance = covariance;
        scale = covariance.standardizing();
        matrix = new Lazy<>(() -> covariance.matrix().map(raw -> Matrices.scaleBoth(raw, scale)));
        root = new Lazy<>(() -> matrix.get().flatMap(Cholesky::of));
        inverseDiagonal =
                new Lazy<>(() -> root.get().map(Cholesky::inverseDiagonal).orElse(new double[0]));
        spectrum = new Lazy<>(() -> covariance.spectrum(scale));
    }

    /** Takes correlations that were estimated apart from the variables' means and variances. */
    public static SampleCorrelations of(double[][] correlations, double[] means, double[] variances, double n) {
        return new SampleCorrelations(
                Covariance.of(Matrices.scaleBoth(correlations, Vectors.map(variances, Math::sqrt)), means, n));
    }

    public Covariance covariance() {
        return covariance;
    }

    public int size() {
        return scale.length;
    }

    public double n() {
        return covariance.n();
    }

    /** The factors that standardise the variables. Not to be changed. */
    public double[] scale() {
        return scale;
    }

    public boolean wide() {
        return covariance.matrix().isEmpty();
    }

    /** The correlation matrix. Not to be changed. */
    public Optional<double[][]> matrix() {
        return matrix.get();
    }

    public Symmetric operator() {
        return matrix().map(Symmetric::of).orElseGet(() -> covariance.operator().scaled(scale));
    }

    /** The correlation matrix's Cholesky factor, if it is safely positive definite. */
    public Optional<Cholesky> root() {
        return root.get().filter(found -> Vectors.maxAbs(inverseDiagonal.get()) < 1 / SINGULAR);
    }

    /** Each variable's share of variance that the others do not predict, if the matrix is positive definite. */
    public Optional<double[]> oneMinusSmc() {
        return root().map(found -> Vectors.reciprocals(inverseDiagonal.get()));
    }

    public boolean indefinite() {
        return !wide() && root().isEmpty();
    }

    public Covariance.Spectrum spectrum() {
        return spectrum.get();
    }
}
