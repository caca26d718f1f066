package org.truefactor.internal.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.truefactor.internal.linalg.SmallSolver;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Posterior;

/**
 * The posterior of z given one row's observed cells, and that row's density. With A the observed rows of W and r the
 * residuals, both in units of the noise, z is N(G A'r, G) where G is the inverse of I + A'A. The density follows from
 * Woodbury's identity and the determinant lemma. A reusable workspace: one per thread.
 */
public final class RowPosterior implements Posterior {
    private final LinearGaussian model;
    private final double[] centre;
    private final int k;
    private final double[] mean;

    private final double[] picked;
    private final Precision ofRow;
    private @Nullable CompletePosterior complete;
    private Precision precision;
    private boolean solved;
    private double squaredDistance;

    // The last row, as LatentSums reads it: residuals are 0 at the gaps unless most are gaps; cells are listed only if
    // there are gaps.
    final double[] residuals;
    final GapPattern cells;

    /** The y of {@link CompletePosterior}, from which the mean follows when it is asked for. */
    final double[] halfSolved;

    RowPosterior(LinearGaussian model, double[] centre) {
        this.model = model;
        this.centre = centre;
        k = model.dimensions();
        residuals = new double[centre.length];

        picked = new double[centre.length];
        cells = new GapPattern(centre.length);
        mean = new double[k];
        halfSolved = new double[k];
        ofRow = new Precision(model);
        precision = ofRow;
    }

    /** All complete rows share one factorisation. */
    @Override
    public RowPosterior given(double[] row) {
        double squares = read(row);
        if (cells.gapCount > 0) {
            ofRow.factor(cells);
            return solve(residuals, squares);
        }
        if (complete == null) {
            complete = model.complete.get();
        }
        project(complete.projection, residuals);
        return conditioned(complete.precision, squares - Vectors.dot(halfSolved, halfSolved));
    }

    /** Takes over a complete row's y from one column of a {@link BlockPosterior}'s. */
    RowPosterior given(double[] row, double[][] block, int column) {
        double squares = read(row);
        complete = complete == null ? model.complete.get() : complete;
        for (int f = 0; f < k; f++) {
            halfSolved[f] = block[f][column];
            squares -= halfSolved[f] * halfSolved[f];
        }
        return conditioned(complete.precision, squares);
    }

    /** Conditions on a row of which most is missing, at the cost of the listed cells alone. */
    public RowPosterior given(int[] seen, double[] values) {
        cells.listSeen(seen);
        double squares = 0;
        for (int s = 0; s < seen.length; s++) {
            int j = seen[s];
            residuals[j] = (values[s] - centre[j]) * model.whitening[j];
            squares += residuals[j] * residuals[j];
        }
        ofRow.factor(cells);
        return solve(residuals, squares);
    }

    public int observed() {
        return cells.observed();
    }

    @Override
    public double[] mean() {
        return scores().clone();
    }

    /** The posterior mean, in an array that is reused for the next row. */
    public double[] scores() {
        if (!solved) {
            System.arraycopy(halfSolved, 0, mean, 0, k);
            precision.solver().backward(mean);
            solved = true;
        }
        return mean;
    }

    /** The posterior covariance, as a packed lower triangle (see {@link SmallSolver#at}). The array is reused. */
    public double[] packedCovariance() {
        return precision.covariance();
    }

    @Override
    public double[][] covariance() {
        return SmallSolver.unpack(packedCovariance(), k);
    }

    /** The squared Mahalanobis distance of the observed cells from their mean. */
    public double squaredDistance() {
        return squaredDistance;
    }

    @Override
    public double logDensity() {
        return -precision.logScale() - squaredDistance / 2;
    }

    /** The standard deviation of a variable that was not observed, in units of its noise. */
    public double predictiveSd(int variable) {
        return Math.sqrt(1 + variance(model.whitened[variable]));
    }

    /** The posterior variance of the combination a'z. */
    public double variance(double[] a) {
        double[] g = packedCovariance();
        double variance = 0;
        for (int f = 0, cell = 0; f < k; f++) {
            double sum = 0;
            for (int h = 0; h < f; h++) {
                sum += g[cell++] * a[h];
            }
            variance += a[f] * (2 * sum + g[cell++] * a[f]);
        }
        return variance;
    }

    /** Finds the residuals and the gaps, and returns the sum of squares. */
    private double read(double[] row) {
        double[] whitening = model.whitening;
        for (int j = 0; j < residuals.length; j++) {
            residuals[j] = (row[j] - centre[j]) * whitening[j];
        }
        // After a row with gaps, another is likely: look for them at once.
        double squares = cells.gapCount > 0 ? Double.NaN : Vectors.dot(residuals, residuals);
        if (Double.isNaN(squares)) {
            cells.list(row);
            for (int g = 0; g < cells.gapCount; g++) {
                residuals[cells.gaps[g]] = 0;
            }
            squares = Vectors.dot(residuals, residuals);
        }
        return squares;
    }

    private RowPosterior solve(double[] weighted, double squares) {
        if (cells.sparse()) {
            Arrays.fill(halfSolved, 0);
            for (int s = 0; s < observed(); s++) {
                picked[s] = weighted[cells.seen[s]];
            }
            Vectors.addRows(halfSolved, model.whitened, cells.seen, picked, observed());
        } else {
            project(model.whitenedColumns, weighted);
        }
        return conditioned(ofRow, squares - ofRow.solver().forward(halfSolved));
    }

    private RowPosterior conditioned(Precision factored, double unexplained) {
        precision = factored;
        squaredDistance = Math.max(0, unexplained);
        solved = false;
        return this;
    }

    /** Takes four of the k columns at a time, so that each residual is loaded once for all four. */
    private void project(double[][] columns, double[] weighted) {
        int f = 0;
        for (; f + 2 < k; f += 4) {
            int last = Math.min(f + 3, k - 1);
            double[] a = columns[f];
            double[] b = columns[f + 1];
            double[] c = columns[f + 2];
            double[] d = columns[last];
            double sumA = 0;
            double sumB = 0;
            double sumC = 0;
            double sumD = 0;
            for (int j = 0; j < weighted.length; j++) {
                double residual = weighted[j];
                sumA += a[j] * residual;
                sumB += b[j] * residual;
                sumC += c[j] * residual;
                sumD += d[j] * residual;
            }
            halfSolved[f] = sumA;
            halfSolved[f + 1] = sumB;
            halfSolved[f + 2] = sumC;
            halfSolved[last] = sumD;
        }
        for (; f < k; f++) {
            halfSolved[f] = Vectors.dot(columns[f], weighted);
        }
    }
}
