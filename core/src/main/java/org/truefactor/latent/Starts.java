package org.truefactor.latent;

import java.util.Arrays;
import org.truefactor.data.Rows;
import org.truefactor.dimension.Eigenvalues;
import org.truefactor.linalg.Eigen;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.Orthogonal;
import org.truefactor.linalg.Products;
import org.truefactor.linalg.Symmetric;
import org.truefactor.linalg.Tridiagonal;
import org.truefactor.linalg.Vectors;
import org.truefactor.model.LatentGaussian;
import org.truefactor.run.Draws;

/** Starting values for EM, from rows of about unit size. */
public final class Starts {
    private static final int MOST_FORMED = 150;
    private static final int POWER_STEPS = 4;

    private Starts() {}

    /** Roughly the closed form of PPCA, on covariances that are corrected for each column's share of gaps. */
    public static LatentGaussian principal(Rows rows, int k, NoiseRule rule) {
        double n = rows.n();
        int p = rows.schema().size();
        double[][] totals = totals(rows);
        double[] counts = totals[0];
        double[] mean = Vectors.of(p, j -> counts[j] > 1e-9 * n ? totals[1][j] / counts[j] : 0);
        double[][] centred = new double[rows.count()][];
        double[] variances = centre(rows, mean, centred);
        double[] lift = Vectors.map(counts, count -> count > 1e-9 * n ? n / count : 1);
        Arrays.setAll(variances, j -> variances[j] * lift[j]);
        double[] units = rule.noise() == Noise.ISOTROPIC
                ? Vectors.filled(p, 1)
                : Vectors.of(p, j -> Math.sqrt(Math.max(variances[j], rule.floors()[j])));
        double[] scaled = Vectors.of(p, j -> variances[j] / (units[j] * units[j]));
        Eigen eigen = leading(
                centred, Vectors.of(p, j -> lift[j] / units[j]), Vectors.of(p, j -> scaled[j] * (lift[j] - 1)), k);
        double total = Vectors.sum(scaled);
        double unsure = (1 - Vectors.sum(counts) / (n * p)) / 20 + 1e-8;
        double noise = Math.max(total - Vectors.sum(eigen.values()), unsure * total) / Math.max(1, p - k);
        // A column of zeros would never grow.
        double[][] loadings =
                Matrices.scaleRows(eigen.loadings(p, value -> Math.max(value - noise, noise / 100)), units);
        double[] squares = Vectors.of(p, j -> {
            double left = Math.max(variances[j] / 10, variances[j] - Vectors.dot(loadings[j], loadings[j]));
            return n * (rule.noise() == Noise.ISOTROPIC ? noise : left);
        });
        return new LatentGaussian(mean, loadings, rule.noiseSd(squares, Vectors.filled(p, n)));
    }

    /** Keeps a Gaussian's mean and variances, and draws its loadings at random. */
    public static LatentGaussian random(LatentGaussian like, NoiseRule rule, Draws draws) {
        double[] halves = Vectors.scaled(like.variances(), 0.5);
        int k = like.dimensions();
        return new LatentGaussian(
                like.mean(),
                Matrices.scaleRows(draws.normals(halves.length, k), Vectors.map(halves, half -> Math.sqrt(half / k))),
                rule.noiseSd(halves, Vectors.filled(halves.length, 1)));
    }

    /** Each column's weight of observed cells, then their weighted sum. */
    private static double[][] totals(Rows rows) {
        int p = rows.schema().size();
        double[][] totals = new double[2][p];
        Sweep.runs(rows.count(), 8.0 * p, 2.0 * p, (from, to) -> {
                    double[][] own = new double[2][p];
                    double[] filled = new double[p];
                    for (int i = from; i < to; i++) {
                        double[] row = rows.values()[i];
                        double weight = rows.weights()[i];
                        System.arraycopy(row, 0, filled, 0, p);
                        for (int j = 0; j < p; j++) {
                            own[0][j] += weight;
                        }
                        for (int j : Vectors.gaps(row)) {
                            filled[j] = 0;
                            own[0][j] -= weight;
                        }
                        Vectors.addScaled(own[1], weight, filled);
                    }
                    return own;
                })
                .forEach(own -> Matrices.addTo(totals, 1, own));
        return totals;
    }

    /**
     * Writes the deviations from the mean, 0 at the gaps, each row times the root of its share of the weight. Returns each
     * column's sum of squares.
     */
    private static double[] centre(Rows rows, double[] mean, double[][] centred) {
        double n = rows.n();
        double[] squares = new double[mean.length];
        Sweep.runs(centred.length, 8.0 * mean.length, mean.length, (from, to) -> {
                    double[] own = new double[mean.length];
                    for (int i = from; i < to; i++) {
                        double[] row = rows.values()[i].clone();
                        double root = Math.sqrt(rows.weights()[i] / n);
                        for (int j = 0; j < row.length; j++) {
                            row[j] = root * (row[j] - mean[j]);
                        }
                        for (int j : Vectors.gaps(row)) {
                            row[j] = 0;
                        }
                        Vectors.addSquares(own, row);
                        centred[i] = row;
                    }
                    return own;
                })
                .forEach(own -> Vectors.addScaled(squares, 1, own));
        return squares;
    }

    /** The leading eigenpairs of D X'X D less a diagonal: exact for few columns, and rough for many. */
    private static Eigen leading(double[][] x, double[] scale, double[] excess, int k) {
        int p = scale.length;
        if (k == 0) {
            return Eigenvalues.NONE;
        }
        if (p <= MOST_FORMED) {
            double[][] gram = new double[p][p];
            Sweep.runs(
                            x.length,
                            p * p / 4.0,
                            (double) p * p,
                            (from, to) -> Products.gram(Arrays.copyOfRange(x, from, to)))
                    .forEach(part -> Matrices.addTo(gram, 1, part));
            return Tridiagonal.of(Matrices.plusDiagonal(Matrices.scaleBoth(gram, scale), Vectors.scaled(excess, -1)))
                    .leading(k);
        }
        Symmetric covariance = new Symmetric(
                        p, 0, v -> Products.transposedTimes(Products.timesTransposed(x, v), x), null)
                .scaled(scale)
                .minusDiagonal(excess);
        double[][] basis = new Draws(0, 0).normals(Math.min(p, k + 5), p);
        for (int step = 0; step < POWER_STEPS; step++) {
            basis = covariance.times().apply(basis);
            Orthogonal.normaliseRows(basis);
        }
        return ritz(covariance, basis, k);
    }

    /** The leading eigenpairs of a matrix within the span of some orthonormal rows. */
    public static Eigen ritz(Symmetric matrix, double[][] basis, int k) {
        double[][] small = Products.timesTransposed(matrix.times().apply(basis), basis);
        Matrices.mirrorUpper(small);
        Eigen within = Tridiagonal.of(small).leading(k);
        return new Eigen(within.values(), Products.times(within.vectors(), basis));
    }
}
