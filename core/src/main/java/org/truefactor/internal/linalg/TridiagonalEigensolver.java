package org.truefactor.internal.linalg;

import java.util.Arrays;
import java.util.function.Supplier;
import org.ejml.dense.row.decomposition.eig.symm.SymmetricQrAlgorithm_DDRM;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Lazy;
import org.truefactor.run.Job;

/** The eigenproblem of a symmetric tridiagonal matrix. */
public final class TridiagonalEigensolver {
    private static final double EPSILON = Math.ulp(1.0);

    /** Inverse iteration alone keeps vectors orthogonal to EPSILON / gap; closer ones are made so. */
    private static final double CLOSE = 1e-5;

    private final double[] diagonal;
    private final double[] off;
    private final double norm;
    private final Supplier<double[]> allValues = new Lazy<>(this::byQr);

    public TridiagonalEigensolver(double[] diagonal, double[] off) {
        this.diagonal = diagonal;
        this.off = off;
        norm = Math.max(1e-100, Vectors.maxAbs(diagonal) + 2 * Vectors.maxAbs(off));
    }

    /** The leading eigenvalues, largest first. */
    public double[] values(int count) {
        return 8 * count < diagonal.length ? byBisection(count) : Arrays.copyOf(allValues.get(), count);
    }

    Eigen leading(int count) {
        double[] values = values(count);
        double[][] vectors = new double[count][];
        Draws starts = new Draws(0, 0);
        int firstClose = 0;
        for (int i = 0; i < count; i++) {
            while (values[firstClose] - values[i] > CLOSE * norm) {
                firstClose++;
            }
            vectors[i] = Vectors.of(diagonal.length, j -> starts.source().nextDouble() - 0.5);
            if (!iterate(values[i], vectors[i], Arrays.copyOfRange(vectors, firstClose, i))) {
                int p = diagonal.length;
                return Eigen.byRotations(
                        Matrices.of(
                                p, p, (r, c) -> r == c ? diagonal[r] : Math.abs(r - c) == 1 ? off[Math.min(r, c)] : 0),
                        count);
            }
        }
        return new Eigen(values, vectors);
    }

    private double[] byQr() {
        int p = diagonal.length;
        if (p < 2) {
            return diagonal.clone();
        }
        SymmetricQrAlgorithm_DDRM solver = new SymmetricQrAlgorithm_DDRM();
        solver.setFastEigenvalues(true);
        if (!solver.process(p, diagonal.clone(), off.clone())) {
            return byBisection(p);
        }
        double[] negated = Vectors.of(p, i -> -solver.getEigenvalue(i));
        Arrays.sort(negated);
        return Vectors.scaled(negated, -1);
    }

    /** Sturm counts, for all wanted values side by side so that their divisions overlap. */
    private double[] byBisection(int count) {
        double[] middles = new double[count];
        double[] pivots = new double[count];
        int[] below = new int[count];
        for (double half = norm / 2; half > EPSILON * norm / 4; half /= 2) {
            Arrays.fill(pivots, 1);
            Arrays.fill(below, 0);
            for (int i = 0; i < diagonal.length; i++) {
                // The tiny term keeps 0 / 0 away; a zero pivot then gives an infinite one, which counts correctly.
                double square = i == 0 ? 0 : off[i - 1] * off[i - 1] + Double.MIN_NORMAL;
                for (int s = 0; s < count; s++) {
                    double pivot = diagonal[i] - middles[s] - square / pivots[s];
                    pivots[s] = pivot;
                    below[s] += (int) (Double.doubleToRawLongBits(pivot) >>> 63);
                }
            }
            for (int s = 0; s < count; s++) {
                middles[s] += diagonal.length - below[s] > s ? half : -half;
            }
        }
        return middles;
    }

    /** Inverse iteration in place, by elimination with row swaps. False if the residual stays large. */
    private boolean iterate(double value, double[] x, double[][] close) {
        int p = diagonal.length;
        double[] pivots = Vectors.map(diagonal, d -> d - value);
        double[] first = Arrays.copyOf(off, p);
        double[] second = new double[p];
        double[] multipliers = new double[p];
        boolean[] swapped = new boolean[p];
        for (int i = 0; i < p; i++) {
            if (Math.abs(pivots[i]) < EPSILON * norm) {
                pivots[i] = Math.copySign(EPSILON * norm, pivots[i]);
            }
            if (i + 1 < p) {
                swapped[i] = Math.abs(off[i]) > Math.abs(pivots[i]);
                if (swapped[i]) {
                    multipliers[i] = pivots[i] / off[i];
                    double next = pivots[i + 1];
                    pivots[i + 1] = first[i] - multipliers[i] * next;
                    pivots[i] = off[i];
                    first[i] = next;
                    second[i] = first[i + 1];
                    first[i + 1] *= -multipliers[i];
                } else {
                    multipliers[i] = off[i] / pivots[i];
                    pivots[i + 1] -= multipliers[i] * first[i];
                }
            }
            pivots[i] = 1 / pivots[i];
        }
        for (int step = 0; step < 6; step++) {
            for (int i = 0; i + 1 < p; i++) {
                double upper = swapped[i] ? x[i + 1] : x[i];
                x[i + 1] = (swapped[i] ? x[i] : x[i + 1]) - multipliers[i] * upper;
                x[i] = upper;
            }
            double after = 0;
            double afterNext = 0;
            for (int i = p - 1; i >= 0; i--) {
                x[i] = (x[i] - second[i] * afterNext - first[i] * after) * pivots[i];
                afterNext = after;
                after = x[i];
            }
            if (Orthogonal.normaliseAgainst(x, close, close.length) && step > 0 && residual(value, x) < 1e-13 * norm) {
                return true;
            }
        }
        Job.check();
        return false;
    }

    private double residual(double value, double[] x) {
        double squares = 0;
        for (int i = 0; i < x.length; i++) {
            double r = (diagonal[i] - value) * x[i]
                    + (i > 0 ? off[i - 1] * x[i - 1] : 0)
                    + (i < off.length ? off[i] * x[i + 1] : 0);
            squares += r * r;
        }
        return Math.sqrt(squares);
    }
}
