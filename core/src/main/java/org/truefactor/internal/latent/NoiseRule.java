package org.truefactor.internal.latent;

import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Noise;

/**
 * How the M step sets the noise.
 *
 * @param floors each variable's least noise variance; all equal if the noise is isotropic
 * @param priorRows imagined rows that pull each noise variance towards its target; 0 for maximum likelihood
 */
public record NoiseRule(Noise noise, double[] floors, double priorRows, double[] targets) {
    /** Maximum likelihood, above these floors. */
    public static NoiseRule above(Noise noise, double[] floors) {
        return new NoiseRule(noise, floors, 0, floors);
    }

    /** The noise standard deviations that follow from sums of squared noise and their weights. */
    public double[] noiseSd(double[] squares, double[] counts) {
        int p = floors.length;
        if (noise == Noise.ISOTROPIC) {
            double pooled =
                    (Vectors.sum(squares) + priorRows * Vectors.sum(targets)) / (Vectors.sum(counts) + priorRows * p);
            return Vectors.filled(p, Math.sqrt(Math.max(floors[0], pooled)));
        }
        return Vectors.of(p, j -> {
            double weight = counts[j] + priorRows;
            return Math.sqrt(Math.max(floors[j], weight > 0 ? (squares[j] + priorRows * targets[j]) / weight : 0));
        });
    }

    double logPrior(double[] noiseSd) {
        double sum = 0;
        for (int j = 0; priorRows > 0 && j < noiseSd.length; j++) {
            sum -= Math.log(noiseSd[j]) + targets[j] / (2 * noiseSd[j] * noiseSd[j]);
        }
        return priorRows * sum;
    }
}
