package org.truefactor.internal.latent;

import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.model.Noise;

/**
 * Lays a Gaussian out as the vector that the EM driver extrapolates: the mean and loadings in units of each variable's
 * standard deviation at the start, then the logarithm of the noise.
 */
public final class ParameterVector {
    private final NoiseRule rule;
    private final double[] units;
    private final int k;
    private final int noises;

    public ParameterVector(LinearGaussian start, NoiseRule rule) {
        this.rule = rule;
        units = Vectors.map(start.variances(), Math::sqrt);
        k = start.dimensions();
        noises = rule.noise() == Noise.ISOTROPIC ? 1 : units.length;
    }

    public int size() {
        return units.length * (k + 1) + noises;
    }

    public double[] pack(LinearGaussian gaussian) {
        return pack(gaussian.mean(), gaussian.loadings(), gaussian.noiseSd());
    }

    public double[] pack(double[] mean, double[][] loadings, double[] noiseSd) {
        double[] packed = new double[size()];
        int at = 0;
        for (int j = 0; j < units.length; j++) {
            packed[at++] = mean[j] / units[j];
            for (int f = 0; f < k; f++) {
                packed[at++] = loadings[j][f] / units[j];
            }
        }
        for (int j = 0; j < noises; j++) {
            packed[at++] = Math.log(noiseSd[j]);
        }
        return packed;
    }

    /** Reads the Gaussian that starts at this position, and lifts its noise to the floors. */
    public LinearGaussian unpack(double[] packed, int from) {
        int p = units.length;
        double[] noiseSd = Vectors.of(
                noises, j -> Math.max(Math.sqrt(rule.floors()[j]), Math.exp(packed[from + p * (k + 1) + j])));
        return new LinearGaussian(
                Vectors.of(p, j -> units[j] * packed[from + j * (k + 1)]),
                Matrices.of(p, k, (j, f) -> units[j] * packed[from + j * (k + 1) + 1 + f]),
                noises == p ? noiseSd : Vectors.filled(p, noiseSd[0]));
    }
}
