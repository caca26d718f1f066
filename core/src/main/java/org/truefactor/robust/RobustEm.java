package org.truefactor.robust;

import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.NoiseRule;
import org.truefactor.internal.latent.VariationalEm;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Memory;
import org.truefactor.model.Noise;

/** Variational EM for PCA with Laplace noise (Gao 2008), on scaled rows. The Gaussian holds the Laplace scale as its noise. */
final class RobustEm {
    private static final Em.Limits LIMITS = new Em.Limits(1e-5, 1e-7, 3000);

    private RobustEm() {}

    /** Starts from the PPCA of rows whose extremes were pulled in. */
    static VariationalEm of(Rows rows, Rows winsorised, int k) {
        int p = rows.schema().size();
        Memory.require(rows.count() * (5.0 * p + 30.0 * k), "Robust PCA");
        NoiseRule rule = NoiseRule.above(Noise.ISOTROPIC, Vectors.filled(p, 1e-10));
        LinearGaussian start = GaussianEm.roughly(winsorised, k, rule).gaussian();
        double cells = Vectors.sum(rows.observedWeights());
        double[] sizes = new double[rows.count()];
        RowPosterior z = start.posterior();
        double variance = Math.pow(start.noiseSd()[0], 2);
        return VariationalEm.of(
                start,
                rule,
                rows.n(),
                Matrices.mapRows(winsorised.values(), row -> z.given(row).mean()),
                Matrices.of(rows.count(), p, (i, j) -> variance),
                (model, scores, doubts, sums) -> {
                    LaplaceRow row = new LaplaceRow(model);
                    return i -> {
                        double bound = row.improve(rows.values()[i], scores[i], doubts[i], rows.weights()[i], sums);
                        sizes[i] = row.totalSize();
                        return rows.weights()[i] * bound;
                    };
                },
                (model, update) -> {
                    double total =
                            Vectors.sum(update.squares()) / model.noiseSd()[0] + Vectors.dot(rows.weights(), sizes);
                    return Vectors.filled(p, Math.max(Math.sqrt(rule.floors()[0]), total / (2 * cells)));
                },
                LIMITS);
    }
}
