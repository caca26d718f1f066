package org.truefactor.discrete;

import java.util.Arrays;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.optimize.Em;
import org.truefactor.run.Job;

/**
 * One row's variational posterior, by Bohning's (1992) bound. A log-softmax curves by at most 1/2 in any direction, so
 * about any point psi it lies above a Gaussian log-density of variance 2 centred on psi + 2 (y - softmax(psi)). The row
 * is then an ordinary Gaussian one, and the best psi is what its posterior mean predicts. One per thread.
 */
final class SoftmaxRow {
    static final double BOUND_VARIANCE = 2;

    private static final double LOG_NORMALISER = Math.log(2 * Math.PI * BOUND_VARIANCE) / 2;
    private static final int MOST_ROUNDS = 2000;

    private final OneHotCoding layout;
    private final LinearGaussian model;
    private final double smoothing;
    private final RowPosterior posterior;
    private final double[] pseudo;
    private final double[] probabilities;

    /** Takes the share of each answer that is spread over all levels, which keeps an unseen level's logit finite. */
    SoftmaxRow(OneHotCoding layout, LinearGaussian model, double smoothing) {
        this.layout = layout;
        this.model = model;
        this.smoothing = smoothing;
        posterior = model.posterior();
        pseudo = new double[layout.size()];
        probabilities = new double[layout.size()];
    }

    RowPosterior posterior() {
        return posterior;
    }

    /** Iterates from the prior mean until the scores settle. */
    RowPosterior given(double[] row, double tolerance) {
        Em.Algorithm round = scores -> {
            double[] next = scores.clone();
            return new Em.Step(improve(row, next), next);
        };
        Job.quietly(() -> Em.run("Scoring", round, new double[model.dimensions()], tolerance, MOST_ROUNDS));
        return posterior;
    }

    /** Takes one round from these scores, replaces them, and returns the bound on the row's log-likelihood. */
    double improve(double[] row, double[] scores) {
        model.expected(scores, pseudo);
        double constant = 0;
        for (int j = 0; j < row.length; j++) {
            if (Double.isNaN(row[j])) {
                Arrays.fill(pseudo, layout.start(j), layout.end(j), Double.NaN);
            } else if (layout.hasLevels(j)) {
                constant += expand(layout.start(j), layout.end(j), layout.start(j) + (int) row[j]);
            } else {
                pseudo[layout.start(j)] = row[j];
            }
        }
        System.arraycopy(posterior.given(pseudo).scores(), 0, scores, 0, scores.length);
        return constant + posterior.logDensity();
    }

    /** Turns one column's psi into its pseudo-observations, and returns the part of the bound that they leave out. */
    private double expand(int from, int to, int answer) {
        System.arraycopy(pseudo, from, probabilities, from, to - from);
        double constant = (to - from) * LOG_NORMALISER - GaussianMixture.normalise(probabilities, from, to);
        double spread = smoothing / (to - from);
        for (int c = from; c < to; c++) {
            double target = spread + (c == answer ? 1 - smoothing : 0);
            double gradient = target - probabilities[c];
            constant += target * pseudo[c] + gradient * gradient;
            pseudo[c] += BOUND_VARIANCE * gradient;
        }
        return constant;
    }
}
