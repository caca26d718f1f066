package org.truefactor.internal.latent;

import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Function;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LatentSums;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.optimize.Em;

/**
 * Variational EM for a latent Gaussian whose rows are Gaussian only under a bound. A step starts from each row's last
 * scores, so these are extrapolated with the parameters: a leap that left them behind would look worse than it is.
 *
 * @param bound the lower bound on the log-likelihood
 * @param trace that bound per row, at each accepted step
 */
public record VariationalEm(
        LinearGaussian gaussian, double[][] scores, double bound, boolean converged, double[] trace) {
    /** So small that the scores follow each leap, but steer neither it nor the test of convergence. */
    private static final double UNIT = 0x1p-30;

    /** One run of rows under one model. */
    @FunctionalInterface
    public interface Rounds {
        /** Replaces each row's scores and other local parameters, adds it to the sums, and returns the rows' bound. */
        double over(double[][] scores, double[][] locals, LatentSums sums, int from, int to);
    }

    /** Takes the rows' first scores and local parameters, and the M step for the noise. */
    public static VariationalEm of(
            LinearGaussian start,
            NoiseRule rule,
            double n,
            double[][] firstScores,
            double[][] firstLocals,
            Function<LinearGaussian, Rounds> under,
            BiFunction<LinearGaussian, LatentSums.Update, double[]> noiseSd,
            Em.Limits limits) {
        ParameterVector packing = new ParameterVector(start, rule);
        int k = start.dimensions();
        // The rows' own parameters pass from step to step, but those of a rejected leap are forgotten.
        double[][] kept = firstLocals.clone();
        double[] best = {-Double.MAX_VALUE};
        Em.Algorithm algorithm = parameters -> {
            double[][] locals = Matrices.copy(kept);
            double[][] scores = scores(parameters, locals.length, k);
            LinearGaussian model = packing.unpack(parameters, 0);
            Rounds rounds = under.apply(model);
            return EStep.of(
                            scores.length,
                            1,
                            List.of(model),
                            (sums, from, to) -> rounds.over(scores, locals, sums.get(0), from, to))
                    .map(totals -> {
                        if (Em.keeps(totals.objective() / n, best[0])) {
                            best[0] = totals.objective() / n;
                            System.arraycopy(locals, 0, kept, 0, kept.length);
                        }
                        LatentSums.Update update = totals.sums().get(0).update();
                        Arrays.stream(scores).forEach(update::carry);
                        double[] next = packing.pack(update.mean(), update.loadings(), noiseSd.apply(model, update));
                        return new Em.Step(totals.objective() / n, append(next, scores, k));
                    })
                    .orElseGet(() -> EStep.invalid(parameters));
        };
        Em.Result result = Em.run("Fitting by EM", algorithm, append(packing.pack(start), firstScores, k), limits);

        return new VariationalEm(
                packing.unpack(result.parameters(), 0),
                scores(result.parameters(), firstScores.length, k),
                result.objective() * n,
                result.converged(),
                result.trace());
    }

    private static double[][] scores(double[] parameters, int rows, int k) {
        return Matrices.of(rows, k, (i, f) -> parameters[parameters.length - (rows - i) * k + f] / UNIT);
    }

    private static double[] append(double[] parameters, double[][] scores, int k) {
        return Vectors.concat(parameters, Vectors.of(scores.length * k, cell -> UNIT * scores[cell / k][cell % k]));
    }
}
