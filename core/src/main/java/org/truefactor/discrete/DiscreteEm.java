package org.truefactor.discrete;

import java.util.Arrays;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.EmStarts;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.latent.VariationalEm;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Noise;
import org.truefactor.run.Job;

/**
 * Variational EM for the mixed softmax and Gaussian model (Khan, Marlin, Bouchard and Murphy 2010), on rows whose numeric
 * columns are standardised.
 */
final class DiscreteEm {
    static final Em.Limits FINAL = new Em.Limits(1e-5, 1e-7, 5000);
    static final Em.Limits SEARCH = new Em.Limits(1e-3, 1e-3, 150);
    static final double LEAST_UNIQUENESS = 0.005;

    private DiscreteEm() {}

    static VariationalEm of(OneHotCoding layout, Rows rows, int k, Em.Limits limits) {
        Memory.require(rows.count() * (3.0 * layout.size() + 30.0 * k), "Latent discrete analysis");
        double n = rows.n();
        double smoothing = 1 / (n + 1);
        NoiseRule rule =
                NoiseRule.above(Noise.DIAGONAL, layout.spread(j -> LEAST_UNIQUENESS, SoftmaxRow.BOUND_VARIANCE));
        return VariationalEm.of(
                start(layout, rows, k),
                rule,
                n,
                new double[rows.count()][k],
                new double[rows.count()][0],
                model -> (scores, none, sums, from, to) -> {
                    SoftmaxRow row = new SoftmaxRow(layout, model, smoothing);
                    double total = 0;
                    for (int i = from; i < to; i++) {
                        Job.check();
                        total += rows.weights()[i] * row.improve(rows.values()[i], scores[i]);
                        sums.add(row.posterior(), rows.weights()[i]);
                    }
                    return total;
                },
                (model, update) -> withBoundNoise(layout, rule.noiseSd(update.squares(), update.counts())),
                limits);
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
        LinearGaussian principal = EmStarts.principal(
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
