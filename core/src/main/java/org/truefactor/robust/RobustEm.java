package org.truefactor.robust;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.CarriedScores;
import org.truefactor.internal.latent.EStep;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.latent.Packing;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LatentSums;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Noise;

/**
 * Variational EM for PCA with Laplace noise (Gao 2008), on scaled rows.
 *
 * @param gaussian holds the Laplace scale b as its noise
 * @param bound the lower bound on the log-likelihood
 * @param trace that bound per row, at each accepted step
 */
record RobustEm(LinearGaussian gaussian, double bound, boolean converged, double[] trace) {
    private static final Em.Limits LIMITS = new Em.Limits(1e-5, 1e-7, 3000);

    /** Starts from the PPCA of rows whose extremes were pulled in. */
    static RobustEm of(Rows rows, Rows tamed, int k) {
        int p = rows.schema().size();
        Memory.require(rows.count() * (5.0 * p + 30.0 * k), "Robust PCA");
        NoiseRule rule = NoiseRule.above(Noise.ISOTROPIC, Vectors.filled(p, 1e-10));
        LinearGaussian start = GaussianEm.roughly(tamed, k, rule).gaussian();
        Packing packing = new Packing(start, rule);
        double n = rows.n();
        double cells = Vectors.sum(rows.observedWeights());
        Em.Variational algorithm = (parameters, doubts) -> {
            double[][] scores = CarriedScores.read(parameters, rows.count(), k);
            double[] sizes = new double[rows.count()];
            LinearGaussian model = packing.unpack(parameters, 0);
            double scale = model.noiseSd()[0];
            return EStep.of(rows.count(), List.of(model), sums -> {
                        LaplaceRow row = new LaplaceRow(model);
                        return i -> {
                            double bound =
                                    row.improve(rows.values()[i], scores[i], doubts[i], rows.weights()[i], sums.get(0));
                            sizes[i] = row.totalSize();
                            return rows.weights()[i] * bound;
                        };
                    })
                    .map(totals -> {
                        LatentSums.Update update = totals.sums().get(0).update();
                        Arrays.stream(scores).forEach(update::carry);
                        double total = Vectors.dot(rows.weights(), sizes);
                        double next = (Vectors.sum(update.squares()) / scale + total) / (2 * cells);
                        double[] noise = Vectors.filled(p, Math.max(Math.sqrt(rule.floors()[0]), next));
                        return new Em.Step(
                                totals.objective() / n,
                                CarriedScores.append(packing.pack(update.mean(), update.loadings(), noise), scores));
                    })
                    .orElseGet(() -> EStep.invalid(parameters));
        };
        RowPosterior z = start.posterior();
        double[][] scores =
                Matrices.mapRows(tamed.values(), row -> z.given(row).mean().clone());
        double variance = Math.pow(start.noiseSd()[0], 2);
        Em.Result result = Em.run(
                "Fitting by EM",
                Em.withLocals(algorithm, Matrices.of(rows.count(), p, (i, j) -> variance)),
                CarriedScores.append(packing.pack(start), scores),
                LIMITS);
        return new RobustEm(
                packing.unpack(result.parameters(), 0), result.objective() * n, result.converged(), result.trace());
    }
}
