package org.truefactor.model;

import java.util.Arrays;
import org.jspecify.annotations.Nullable;
import org.truefactor.linalg.SmallSolver;
import org.truefactor.linalg.Vectors;
import org.truefactor.run.Refusal;

/**
 * The posterior of z given one row's observed cells, and that row's density. With A the observed rows of W and r the
 * residuals, both in units of the noise, z is N(G A'r, G) where G is the inverse of I + A'A. The density follows from
 * Woodbury's identity and the determinant lemma. A reusable workspace: one per thread.
 */
public final class Posterior {
    private static final double LOG_TWO_PI = Math.log(2 * Math.PI);
    private static final long INFINITY_BITS = Double.doubleToRawLongBits(Double.POSITIVE_INFINITY);

    private final LatentGaussian model;
    private final double[] centre;
    private final int k;
    private final double allLogNoise;
    private final double[] mean;
    private final double[] covariance;
    private final double[] scratch;
    private final SmallSolver solver;
    private double @Nullable [] @Nullable [] shares;
    private boolean factoredComplete;
    private boolean inverted;
    private double logScale;
    private double squaredDistance;

    // The last row, as LatentSums reads it: residuals are 0 at the gaps, and seen is kept only where there are gaps.
    final double[] residuals;
    final int[] gaps;
    final int[] seen;
    int gapCount;

    Posterior(LatentGaussian model, double[] centre) {
        this.model = model;
        this.centre = centre;
        k = model.dimensions();
        allLogNoise = Vectors.sum(model.logNoiseSd);
        residuals = new double[centre.length];
        scratch = new double[centre.length];
        gaps = new int[centre.length];
        seen = new int[centre.length];
        mean = new double[k];
        covariance = new double[model.information.length];
        solver = new SmallSolver(k);
    }

    /** Conditions on a row, NaN for a gap. Complete rows in a run share one factorisation. */
    public Posterior given(double[] row) {
        double squares = read(row);
        if (gapCount > 0 || !factoredComplete) {
            factor();
        }
        return solve(residuals, squares);
    }

    /** Conditions on a row in which each cell's squared residual counts by its own finite weight. */
    public Posterior given(double[] row, double[] cellWeights) {
        read(row);
        listCells(row);
        Arrays.fill(solver.packed(), 0);
        addShares(seen, observed(), cellWeights, 1);
        finishFactor(factorWithPrior());
        factoredComplete = false;
        for (int j = 0; j < scratch.length; j++) {
            scratch[j] = cellWeights[j] * residuals[j];
        }
        return solve(scratch, Vectors.dot(scratch, residuals));
    }

    public int observed() {
        return residuals.length - gapCount;
    }

    /** The posterior mean. The array is reused for the next row. */
    public double[] mean() {
        return mean;
    }

    /** The posterior covariance, as a packed lower triangle (see {@link SmallSolver#at}). The array is reused. */
    public double[] packedCovariance() {
        if (!inverted) {
            solver.invert(covariance);
            inverted = true;
        }
        return covariance;
    }

    public double[][] covariance() {
        return SmallSolver.unpack(packedCovariance(), k);
    }

    /** The squared Mahalanobis distance of the observed cells from their mean. */
    public double squaredDistance() {
        return squaredDistance;
    }

    public double logDensity() {
        return -logScale - squaredDistance / 2;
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

    /** Writes each observed cell's expected squared noise, in units of its noise variance. */
    public void expectedSquares(double[] squares) {
        double[][] columns = model.whitenedColumns;
        double[] g = packedCovariance();
        System.arraycopy(residuals, 0, squares, 0, squares.length);
        for (int f = 0; f < k; f++) {
            Vectors.addScaled(squares, -mean[f], columns[f]);
        }
        for (int j = 0; j < squares.length; j++) {
            squares[j] *= squares[j];
        }
        for (int f = 0, cell = 0; f < k; f++) {
            double[] left = columns[f];
            for (int h = 0; h <= f; h++) {
                double factor = (h == f ? 1 : 2) * g[cell++];
                double[] right = columns[h];
                for (int j = 0; j < squares.length; j++) {
                    squares[j] += factor * left[j] * right[j];
                }
            }
        }
    }

    /** Whether most of the row is missing, so that the observed cells are the shorter list. */
    boolean sparse() {
        return 2 * gapCount > residuals.length;
    }

    /** Finds the residuals and the gaps, and returns the sum of squares. */
    private double read(double[] row) {
        double[] whitening = model.whitening;
        for (int j = 0; j < residuals.length; j++) {
            residuals[j] = (row[j] - centre[j]) * whitening[j];
        }
        // After a row with gaps, another is likely: look for them at once.
        double squares = gapCount > 0 ? Double.NaN : Vectors.dot(residuals, residuals);
        if (Double.isNaN(squares)) {
            listCells(row);
            for (int g = 0; g < gapCount; g++) {
                residuals[gaps[g]] = 0;
            }
            squares = Vectors.dot(residuals, residuals);
        }
        return squares;
    }

    /** Has no branch, because a processor cannot predict where the gaps are. */
    private void listCells(double[] row) {
        int found = 0;
        for (int j = 0; j < residuals.length; j++) {
            gaps[found] = j;
            seen[j - found] = j;
            found += (int) ((INFINITY_BITS - (Double.doubleToRawLongBits(row[j]) & Long.MAX_VALUE)) >>> 63);
        }
        gapCount = found;
    }

    private Posterior solve(double[] weighted, double squares) {
        if (sparse()) {
            Arrays.fill(mean, 0);
            for (int s = 0; s < observed(); s++) {
                Vectors.addScaled(mean, weighted[seen[s]], model.whitened[seen[s]]);
            }
        } else {
            project(weighted);
        }
        squaredDistance = Math.max(0, squares - solver.solve(mean));
        return this;
    }

    /** A'r, four columns at a time so that each residual is loaded once for all four. */
    private void project(double[] weighted) {
        double[][] columns = model.whitenedColumns;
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
            mean[f] = sumA;
            mean[f + 1] = sumB;
            mean[f + 2] = sumC;
            mean[last] = sumD;
        }
        for (; f < k; f++) {
            mean[f] = Vectors.dot(columns[f], weighted);
        }
    }

    /** Subtracts the gaps' share from the full A'A, or adds up the observed share: whichever is less work. */
    private void factor() {
        double[] precision = solver.packed();
        boolean factored = false;
        if (!sparse()) {
            System.arraycopy(model.information, 0, precision, 0, precision.length);
            addShares(gaps, gapCount, null, -1);
            factored = !cancelled(precision) && factorWithPrior();
        }
        if (!factored && gapCount > 0) {
            Arrays.fill(precision, 0);
            addShares(seen, observed(), null, 1);
            factored = factorWithPrior();
        }
        finishFactor(factored);
        factoredComplete = gapCount == 0;
    }

    private void finishFactor(boolean factored) {
        if (!factored) {
            factoredComplete = false;
            throw new Refusal(
                    "The model's noise is too small beside its loadings to compute with. Use fewer dimensions, or PCA.");
        }
        inverted = false;
        double logNoise = allLogNoise;
        for (int g = 0; g < gapCount; g++) {
            logNoise -= model.logNoiseSd[gaps[g]];
        }
        logScale = logNoise + (observed() * LOG_TWO_PI + solver.logDeterminant()) / 2;
    }

    /** Adds a a' for the listed variables, each times the sign or else its weight. */
    private void addShares(int[] variables, int count, double @Nullable [] weights, double sign) {
        if (count == 0) {
            return;
        }
        double[][] table = shares == null ? model.shares.get() : shares;
        shares = table;
        double[] precision = solver.packed();
        int v = 0;
        for (; table.length > 0 && v + 3 < count; v += 4) {
            double[] a = table[variables[v]];
            double[] b = table[variables[v + 1]];
            double[] c = table[variables[v + 2]];
            double[] d = table[variables[v + 3]];
            double wa = weights == null ? sign : weights[variables[v]];
            double wb = weights == null ? sign : weights[variables[v + 1]];
            double wc = weights == null ? sign : weights[variables[v + 2]];
            double wd = weights == null ? sign : weights[variables[v + 3]];
            for (int cell = 0; cell < precision.length; cell++) {
                precision[cell] += (wa * a[cell] + wb * b[cell]) + (wc * c[cell] + wd * d[cell]);
            }
        }
        for (; v < count; v++) {
            double weight = weights == null ? sign : weights[variables[v]];
            if (table.length > 0) {
                Vectors.addScaled(precision, weight, table[variables[v]]);
            } else {
                SmallSolver.addOuter(precision, weight, model.whitened[variables[v]]);
            }
        }
    }

    private boolean cancelled(double[] precision) {
        for (int f = 0; f < k; f++) {
            int cell = SmallSolver.at(f, f);
            if (1 + precision[cell] < 1e-4 * model.information[cell]) {
                return true;
            }
        }
        return false;
    }

    private boolean factorWithPrior() {
        double[] precision = solver.packed();
        for (int f = 0; f < k; f++) {
            precision[SmallSolver.at(f, f)] += 1;
        }
        return solver.factor(k);
    }
}
