package org.truefactor.internal.latent;

import java.util.Arrays;
import org.truefactor.internal.linalg.Matrices;

/**
 * Appends the rows' scores to the vector that the EM driver extrapolates. A variational step starts from the last
 * scores, so a leap that left them behind would look worse than it is, and be rejected.
 */
public final class CarriedScores {
    /** So small that the scores follow each leap, but steer neither it nor the test of convergence. */
    private static final double UNIT = 0x1p-30;

    private CarriedScores() {}

    public static double[] append(double[] parameters, double[][] scores) {
        int k = Matrices.columns(scores);
        double[] all = Arrays.copyOf(parameters, parameters.length + scores.length * k);
        for (int i = 0; i < scores.length; i++) {
            for (int f = 0; f < k; f++) {
                all[parameters.length + i * k + f] = UNIT * scores[i][f];
            }
        }
        return all;
    }

    public static double[][] read(double[] all, int rows, int k) {
        int from = all.length - rows * k;
        return Matrices.of(rows, k, (i, f) -> all[from + i * k + f] / UNIT);
    }
}
