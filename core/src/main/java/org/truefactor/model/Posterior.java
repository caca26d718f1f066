package org.truefactor.model;

import java.util.Arrays;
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

    private final LatentGaussian model;
    private final double[] centre;
    private final int k;
    private final double allLogNoise;
    private final double[] residuals;
    private final int[] gaps;
    private final double[] mean;
    private final double[] covariance;
    private final SmallSolver solver;
    private int gapCount = -1;
    private boolean inverted;
    private double logScale;
    private double squaredDistance;

    Posterior(LatentGaussian model, double[] centre) {
        this.model = model;
        this.centre = centre;
        k = model.dimensions();
        allLogNoise = Vectors.sum(model.logNoiseSd);
        residuals = new double[centre.length];
        gaps = new int[centre.length];
        mean = new double[k];
        covariance = new double[model.information.length];
        solver = new SmallSolver(k);
    }

    /** Conditions on a row, NaN for a gap. Rows in a run with the same gaps share one factorisation. */
    public Posterior given(double[] row) {
        double[] whitening = model.whitening;
        for (int j = 0; j < residuals.length; j++) {
            residuals[j] = (row[j] - centre[j]) * whitening[j];
        }
        double squares = Vectors.dot(residuals, residuals);
        int found = 0;
        boolean same = true;
        if (Double.isNaN(squares)) {
            for (int j = 0; j < residuals.length; j++) {
                if (Double.isNaN(residuals[j])) {
                    residuals[j] = 0;
                    same &= gaps[found] == j;
                    gaps[found++] = j;
                }
            }
            squares = Vectors.dot(residuals, residuals);
        }
        if (!same || found != gapCount) {
            gapCount = found;
            factor();
        }
        for (int f = 0; f < k; f++) {
            mean[f] = Vectors.dot(model.whitenedColumns[f], residuals);
        }
        squaredDistance = Math.max(0, squares - solver.solve(mean));
        return this;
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

    /** Subtracts the gaps' share from the full A'A, or adds up the observed share: whichever is less work. */
    private void factor() {
        inverted = false;
        double[] precision = solver.packed();
        double logNoise = allLogNoise;
        boolean subtract = 2 * gapCount <= residuals.length;
        System.arraycopy(model.information, 0, precision, 0, precision.length);
        for (int g = 0; g < gapCount; g++) {
            logNoise -= model.logNoiseSd[gaps[g]];
            if (subtract) {
                addOuter(precision, -1, model.whitened[gaps[g]]);
            }
        }
        if (!subtract || cancelled(precision) || !factorWithPrior(precision)) {
            Arrays.fill(precision, 0);
            for (int j = 0, g = 0; j < residuals.length; j++) {
                if (g < gapCount && gaps[g] == j) {
                    g++;
                } else {
                    addOuter(precision, 1, model.whitened[j]);
                }
            }
            if (!factorWithPrior(precision)) {
                throw new Refusal(
                        "The model's noise is too small beside its loadings to compute with. Use fewer dimensions, or PCA.");
            }
        }
        logScale = logNoise + (observed() * LOG_TWO_PI + solver.logDeterminant()) / 2;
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

    private boolean factorWithPrior(double[] precision) {
        for (int f = 0; f < k; f++) {
            precision[SmallSolver.at(f, f)] += 1;
        }
        return solver.factor(k);
    }

    private void addOuter(double[] packed, double sign, double[] a) {
        for (int f = 0, cell = 0; f < k; f++) {
            double factor = sign * a[f];
            for (int h = 0; h <= f; h++) {
                packed[cell++] += factor * a[h];
            }
        }
    }
}
