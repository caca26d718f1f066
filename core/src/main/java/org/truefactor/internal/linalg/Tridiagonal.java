package org.truefactor.internal.linalg;

import java.util.Arrays;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;

/**
 * A symmetric matrix reduced by Householder reflections to tridiagonal form, from which any number of leading
 * eigenpairs follow cheaply (Golub and Van Loan, chapter 8). Every large loop runs along rows, so that it vectorises.
 */
public final class Tridiagonal {
    private static final int VECTORS_PER_TASK = 256;
    private static final int REFLECTIONS_PER_BLOCK = 32;

    private final double[][] reflectors;
    private final TridiagonalEigensolver band;
    private final double scale;

    private Tridiagonal(double[][] reflectors, TridiagonalEigensolver band, double scale) {
        this.reflectors = reflectors;
        this.band = band;
        this.scale = scale;
    }

    public static Tridiagonal of(double[][] matrix) {
        int p = matrix.length;
        double largest = Vectors.maxAbs(Matrices.diagonal(matrix));
        // A power of two scales without rounding, and keeps squares from overflowing.
        double scale = largest >= Double.MIN_NORMAL ? Math.scalb(1.0, Math.getExponent(largest)) : 1;
        double[][] a = Matrices.mapRows(matrix, row -> Vectors.scaled(row, 1 / scale));
        double[] diagonal = new double[p];
        double[] off = new double[Math.max(0, p - 1)];
        double[] v = new double[p];
        double[] w = new double[p];
        // Row i becomes reflector i. One sweep applies the last reflection, A -= v w' + w v', and forms A u for the
        // next.
        for (int i = 0; i < p; i++) {
            if (i % 16 == 15) {
                Job.check();
            }
            double[] u = a[i];
            subtractPair(u, v[i], w, w[i], v, i);
            diagonal[i] = u[i];
            Arrays.fill(u, 0, i + 1, 0);
            if (i == p - 1) {
                break;
            }
            off[i] = makeReflector(u, i + 1);
            double[] y = new double[p];
            for (int l = i + 1; l < p; l++) {
                subtractPair(a[l], v[l], w, w[l], v, i + 1);
                Vectors.addScaled(y, u[l], a[l], i + 1, p);
            }
            Vectors.addScaled(y, -Vectors.dot(y, u, i + 1, p) / 2, u, i + 1, p);
            v = u;
            w = y;
        }
        return new Tridiagonal(a, new TridiagonalEigensolver(diagonal, off), scale);
    }

    /** The leading eigenvalues, largest first. */
    public double[] values(int count) {
        return Vectors.scaled(band.values(count), scale);
    }

    public Eigen leading(int count) {
        Eigen reduced = band.leading(count);
        int p = reflectors.length;
        double[][] vectors = reduced.vectors();
        if (count >= REFLECTIONS_PER_BLOCK) {
            vectors = reflectInBlocks(vectors);
        } else {
            for (int i = p - 2; i >= 0; i--) {
                for (double[] vector : vectors) {
                    Vectors.addScaled(vector, -Vectors.dot(vector, reflectors[i], i + 1, p), reflectors[i], i + 1, p);
                }
            }
        }
        return new Eigen(Vectors.scaled(reduced.values(), scale), vectors);
    }

    /** Applies many reflections at once as two products (the compact WY form; Schreiber and Van Loan 1989). */
    private double[][] reflectInBlocks(double[][] vectors) {
        int p = reflectors.length;
        int count = vectors.length;
        double[][] z = Matrices.transpose(vectors);
        for (int end = p - 1; end > 0; end -= REFLECTIONS_PER_BLOCK) {
            int first = Math.max(0, end - REFLECTIONS_PER_BLOCK);
            double[][] u = Arrays.copyOfRange(reflectors, first, end);
            double[][] overlaps =
                    Matrices.of(u.length, u.length, (r, s) -> s > r ? Vectors.dot(u[r], u[s], first + s, p) : 0);
            double[][] y = new double[u.length][count];
            Parallel.forEach((count + VECTORS_PER_TASK - 1) / VECTORS_PER_TASK, 2.0 * u.length * p * count, task -> {
                int j0 = task * VECTORS_PER_TASK;
                int j1 = Math.min(count, j0 + VECTORS_PER_TASK);
                Products.add(new Kernel.Tile(0, u.length, j0, j1, first, p, 1, false, false), u, z, y);
                for (int r = u.length - 1; r >= 0; r--) {
                    for (int s = r + 1; s < u.length; s++) {
                        Vectors.addScaled(y[r], -overlaps[r][s], y[s], j0, j1);
                    }
                }
                Products.add(new Kernel.Tile(first, p, j0, j1, 0, u.length, -1, true, false), u, y, z);
            });
        }
        return Matrices.transpose(z);
    }

    /** Turns x, from an index on, into u with (I - u u') x = beta e, and returns beta. */
    private static double makeReflector(double[] x, int from) {
        double norm = Math.sqrt(Vectors.dot(x, x, from, x.length));
        if (norm < 1e-140) {
            Arrays.fill(x, 0);
            return 0;
        }
        double beta = -Math.copySign(norm, x[from]);
        double factor = 1 / Math.sqrt(norm * (norm + Math.abs(x[from])));
        x[from] -= beta;
        for (int j = from; j < x.length; j++) {
            x[j] *= factor;
        }
        return beta;
    }

    private static void subtractPair(double[] row, double a, double[] x, double b, double[] y, int from) {
        for (int j = from; j < row.length; j++) {
            row[j] -= a * x[j] + b * y[j];
        }
    }
}
