package org.truefactor.internal.assess;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.correlate.Normal;
import org.truefactor.internal.linalg.SmallSolver;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;

/**
 * The most probable factors given ordered answers, each of which says only that a normal response fell in an interval
 * (Muthen 1998-2004, appendix 11). The log-posterior is concave, so Newton's method with halved steps finds its mode.
 */
public final class OrdinalScores {
    private final double[][] loadings;
    private final double[] noiseSd;
    private final List<Margin> margins;

    public OrdinalScores(LinearGaussian standardized, List<Margin> margins) {
        loadings = standardized.loadings();
        noiseSd = standardized.noiseSd();
        this.margins = margins;
    }

    /** Takes the raw answers, their standardised scores, and a point to start from. */
    public double[] mode(double[] answers, double[] scores, double[] start) {
        int k = start.length;
        double[][] intervals = new double[answers.length][];
        Arrays.setAll(
                intervals,
                j -> margins.get(j).isOrdinal() && !Double.isNaN(answers[j])
                        ? margins.get(j).interval(answers[j])
                        : new double[0]);
        SmallSolver solver = new SmallSolver(k);
        double[] z = start.clone();
        double[] step = new double[k];
        double best = Double.NEGATIVE_INFINITY;
        for (int iteration = 0; iteration < 100; iteration++) {
            double[] gradient = Vectors.scaled(z, -1);
            double value = evaluate(z, scores, intervals, gradient, solver.packed());
            if (value < best - 1e-12 || !solver.factor(k)) {
                step = Vectors.scaled(step, 0.5);
                Vectors.addScaled(z, -1, step);
                continue;
            }
            best = value;
            step = gradient;
            solver.solve(step);
            Vectors.addScaled(z, 1, step);
            if (Vectors.maxAbs(step) < 1e-5) {
                break;
            }
        }
        return z;
    }

    /** Gives the log-posterior, adds the answers' share to its gradient, and writes its negated Hessian. */
    private double evaluate(double[] z, double[] scores, double[][] intervals, double[] gradient, double[] curvature) {
        Arrays.fill(curvature, 0);
        double value = -Vectors.dot(z, z) / 2;
        for (int j = 0; j < scores.length; j++) {
            if (Double.isNaN(scores[j])) {
                continue;
            }
            double centre = Vectors.dot(loadings[j], z);
            double slope = (scores[j] - centre) / noiseSd[j];
            double bend = 1;
            double log = -slope * slope / 2;
            if (intervals[j].length > 0) {
                double lower = (intervals[j][0] - centre) / noiseSd[j];
                double upper = (intervals[j][1] - centre) / noiseSd[j];
                double mass = Normal.between(lower, upper);
                if (mass > 1e-280) {
                    double atLower = Normal.density(lower) / mass;
                    double atUpper = Normal.density(upper) / mass;
                    slope = atLower - atUpper;
                    bend = Math.max(0, slope * slope + upper * atUpper - lower * atLower);
                    log = Math.log(mass);
                } else {
                    // So far out, the interval acts as a point at its nearer end.
                    slope = lower > 0 ? lower : upper;
                    log = -slope * slope / 2 - Math.log(2.5 * Math.max(1, Math.abs(slope)));
                }
            }
            value += log;
            Vectors.addScaled(gradient, slope / noiseSd[j], loadings[j]);
            SmallSolver.addOuter(curvature, bend / (noiseSd[j] * noiseSd[j]), loadings[j]);
        }
        for (int f = 0; f < z.length; f++) {
            curvature[SmallSolver.at(f, f)] += 1;
        }
        return value;
    }
}
