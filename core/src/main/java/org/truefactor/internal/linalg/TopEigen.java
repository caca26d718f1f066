package org.truefactor.internal.linalg;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * Finds the leading eigenpairs of one symmetric matrix after another, each from the last one's vectors.
 *
 * <p>Large matrices get subspace iteration with a Chebyshev filter (Zhou and Saad 2007). Small ones, and those whose
 * spectrum falls too slowly for that to pay, are reduced directly. One per thread.
 */
public final class TopEigen {
    /** The residual, relative to the eigenvalue, for results that are published as they are. */
    public static final double EXACT = 1e-11;

    /** A seed that nobody would make data from, since the start must owe nothing to the matrix. */
    static final long START_SEED = 0x9E3779B97F4A7C15L;

    private static final int ALWAYS_DIRECT = 120;
    private static final int MOST_DEGREE = 12;
    private static final int MOST_PRODUCTS = 20_000;

    private final int count;
    private double[][] basis = new double[0][];
    private boolean direct;

    public TopEigen(int count) {
        this.count = count;
    }

    /** Rescales the remembered vectors' coordinates, where the caller knows how the next matrix will differ. */
    public void rescaleStart(double[] factors) {
        basis = Matrices.scaleColumns(basis, factors);
    }

    /** Solves to a residual of {@code tolerance} times each eigenvalue. */
    public Eigen solve(Symmetric a, double tolerance) {
        if (count == 0) {
            return Eigen.NONE;
        }
        int block = Math.min(a.size(), (count + Math.max(3, count / 5) + 2) / 3 * 3);
        Supplier<double[][]> matrix = a.matrix();
        if (matrix == null) {
            return iterate(a, block, tolerance, MOST_PRODUCTS).orElseThrow(() -> notSeparate(count));
        }
        // A direct reduction costs about as much as size / block products, and a few Rayleigh-Ritz steps.
        int budget = 2 * a.size() / block;
        if (!direct && a.size() > ALWAYS_DIRECT && budget >= 16) {
            Optional<Eigen> found = iterate(a, block, tolerance, budget);
            if (found.isPresent()) {
                return found.get();
            }
            direct = true;
        }
        return Tridiagonal.of(matrix.get()).leading(count);
    }

    static Refusal notSeparate(int count) {
        return new Refusal(
                Refusal.Code.NOT_ESTIMABLE,
                "The leading " + count + " eigenvalues do not separate from the rest. Ask for fewer dimensions.");
    }

    private Optional<Eigen> iterate(Symmetric a, int block, double tolerance, int budget) {
        double[][] v = basis;
        if (v.length == 0) {
            v = unitRows(a.times().apply(new Draws(START_SEED, 0).normals(block, a.size())));
        }
        double products = 0;
        while (products < budget) {
            Job.check();
            Orthogonal.normaliseRows(v);
            double[][] image = a.times().apply(v);
            Eigen ritz = Eigen.of(overlaps(v, image));
            v = Products.times(ritz.vectors(), v);
            image = Products.times(ritz.vectors(), image);
            double[] values = ritz.values();
            double[] errors = residuals(v, image, values, a.floor());
            int locked = 0;
            while (locked < count && errors[locked] <= tolerance) {
                locked++;
            }
            if (locked == count) {
                basis = v;
                return Optional.of(new Eigen(Arrays.copyOf(values, count), Matrices.copy(Arrays.copyOf(v, count))));
            }
            // The filter damps [floor, cut]. Its degree is what the error needs, short of drowning the small vectors.
            double radius = Math.max((values[block - 1] - a.floor()) / 2, 1e-8 * (values[0] - a.floor()));
            double centre = a.floor() + radius;
            double slowest = growth((values[count - 1] - centre) / radius);
            double fastest = growth((values[locked] - centre) / radius);
            double wanted = Math.log(4 * Vectors.maxAbs(errors) / tolerance) / slowest;
            double share = (double) (block - locked) / block;
            // The first estimates of the spectrum are too rough to give up on.
            if (products > 2 * MOST_DEGREE && a.matrix() != null && products + share * wanted > 2 * budget) {
                break;
            }
            int degree = (int) Math.max(
                    1, Math.min(Math.ceil(wanted), Math.min(products == 0 ? 4 : MOST_DEGREE, 25 / fastest)));
            filter(a, v, image, locked, centre, radius, degree);
            products += share * degree + 2;
        }
        return Optional.empty();
    }

    /** The log of the factor by which each degree of a Chebyshev polynomial grows at x. */
    private static double growth(double x) {
        return x > 1 ? Math.log(x + Math.sqrt(x * x - 1)) : 1e-9;
    }

    /** Filters the rows of v past the locked ones, in place, and keeps them clear of those. */
    private static void filter(
            Symmetric a, double[][] v, double[][] image, int locked, double centre, double radius, int degree) {
        double[][] previous = Arrays.copyOfRange(v, locked, v.length);
        double[][] current = previous;
        for (int d = 1; d <= degree; d++) {
            double[][] next = d == 1
                    ? Arrays.copyOfRange(image, locked, v.length)
                    : a.times().apply(current);
            double factor = (d == 1 ? 1 : 2) / radius;
            double back = d == 1 ? 0 : 1;
            for (int i = 0; i < next.length; i++) {
                double[] n = next[i];
                double[] c = current[i];
                double[] b = previous[i];
                for (int j = 0; j < n.length; j++) {
                    n[j] = factor * (n[j] - centre * c[j]) - back * b[j];
                }
                Orthogonal.clear(n, v, locked);
            }
            previous = current;
            current = next;
        }
        System.arraycopy(current, 0, v, locked, current.length);
    }

    private double[] residuals(double[][] v, double[][] image, double[] values, double floor) {
        return Vectors.of(count, i -> {
            // Rounding in the largest eigenvalue limits what the small ones can reach.
            double size = Math.max(Math.max(values[i] - floor, 1e-3 * values[0]), 1e-300);
            double[] residual = Vectors.scaled(image[i], 1 / size);
            Vectors.addScaled(residual, -values[i] / size, v[i]);
            return Math.sqrt(Vectors.dot(residual, residual));
        });
    }

    private static double[][] overlaps(double[][] v, double[][] image) {
        double[][] overlaps = Matrices.of(v.length, v.length, (i, j) -> j < i ? 0 : Vectors.dot(v[i], image[j]));
        Matrices.mirrorUpper(overlaps);
        return overlaps;
    }

    private static double[][] unitRows(double[][] rows) {
        return Matrices.mapRows(rows, row -> Vectors.scaled(row, 1 / Math.max(1e-300, Vectors.maxAbs(row))));
    }
}
