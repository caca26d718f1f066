package org.truefactor.discrete;

import java.util.Arrays;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.CarriedScores;
import org.truefactor.internal.latent.EStep;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.latent.Packing;
import org.truefactor.internal.latent.Starts;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LatentSums;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Noise;

/**
 * Variational EM for the mixed softmax and Gaussian model (Khan, Marlin, Bouchard and Murphy 2010), on rows whose numeric
 * columns are standardised.
 *
 * @param bound the lower bound on the log-likelihood
 * @param trace that bound per row, at each accepted step
 */
record DiscreteEm(LinearGaussian gaussian, double bound, boolean converged, double[] trace) {
    static final Em.Limits FINAL = new Em.Limits(1e-5, 1e-7, 5000);
    static final Em.Limits SEARCH = new Em.Limits(1e-3, 1e-3, 150);
    static final double LEAST_UNIQUENESS = 0.005;

    static DiscreteEm of(OneHotCoding layout, Rows rows, int k, Em.Limits limits) {
        Memory.require(rows.count() * (3.0 * layout.size() + 30.0 * k), "Latent discrete analysis");
        double n = rows.n();
        double smoothing = 1 / (n + 1);
        NoiseRule rule =
                NoiseRule.above(Noise.DIAGONAL, layout.spread(j -> LEAST_UNIQUENESS, SoftmaxRow.BOUND_VARIANCE));
        LinearGaussian start = start(layout, rows, k);
        Packing packing = new Packing(start, rule);
        Em.Algorithm algorithm = parameters -> {
            double[][] scores = CarriedScores.read(parameters, rows.count(), k);
            LinearGaussian model = packing.unpack(parameters, 0);
            return EStep.of(rows.count(), List.of(model), sums -> {
                        SoftmaxRow row = new SoftmaxRow(layout, model, smoothing);
                        return i -> {
                            double bound = row.improve(rows.values()[i], scores[i]);
                            sums.get(0).add(row.posterior(), rows.weights()[i]);
                            return rows.weights()[i] * bound;
                        };
                    })
                    .map(totals -> {
                        LatentSums.Update update = totals.sums().get(0).update();
                        Arrays.stream(scores).forEach(update::carry);
                        double[] noiseSd = withBoundNoise(layout, rule.noiseSd(update.squares(), update.counts()));
                        return new Em.Step(
                                totals.objective() / n,
                                CarriedScores.append(packing.pack(update.mean(), update.loadings(), noiseSd), scores));
                    })
                    .orElseGet(() -> EStep.invalid(parameters));
        };
        Em.Result result = Em.run(
                "Fitting by EM",
                algorithm,
                CarriedScores.append(packing.pack(start), new double[rows.count()][k]),
                limits);
        return new DiscreteEm(
                packing.unpack(result.parameters(), 0), result.objective() * n, result.converged(), result.trace());
    }

    /** The levels' log shares, and the principal components of the indicators at the size that the bound gives them. */
    private static LinearGaussian start(OneHotCoding layout, Rows rows, int k) {
        double[][] indicators = Matrices.mapRows(rows.values(), row -> {
            double[] coded = new double[layout.size()];
            for (int j = 0; j < row.length; j++) {
                if (Double.isNaN(row[j]) || !layout.hasLevels(j)) {
                    Arrays.fill(coded, layout.start(j), layout.end(j), row[j]);
                } else {
                    coded[layout.start(j) + (int) row[j]] = SoftmaxRow.BOUND_VARIANCE;
                }
            }
            return coded;
        });
        LinearGaussian principal = Starts.principal(
                new Rows(Schema.of(Column.numbered("", layout.size())), indicators, rows.weights()),
                k,
                NoiseRule.above(Noise.ISOTROPIC, Vectors.filled(layout.size(), LEAST_UNIQUENESS)));
        double[] mean = principal.mean();
        for (int j : layout.schema().where(layout::hasLevels)) {
            int levels = layout.end(j) - layout.start(j);
            double sum = 0;
            for (int c = layout.start(j); c < layout.end(j); c++) {
                mean[c] = Math.log(mean[c] / SoftmaxRow.BOUND_VARIANCE + 1 / (rows.n() * levels));
                sum += mean[c];
            }
            for (int c = layout.start(j); c < layout.end(j); c++) {
                mean[c] -= sum / levels;
            }
        }
        return new LinearGaussian(mean, principal.loadings(), withBoundNoise(layout, Vectors.filled(mean.length, 0.7)));
    }

    private static double[] withBoundNoise(OneHotCoding layout, double[] noiseSd) {
        return layout.spread(j -> noiseSd[layout.start(j)], Math.sqrt(SoftmaxRow.BOUND_VARIANCE));
    }
}
