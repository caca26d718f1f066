package org.truefactor.internal.components;

import java.util.Arrays;
import org.truefactor.internal.latent.EStep;
import org.truefactor.internal.latent.EmStarts;
import org.truefactor.internal.linalg.Cholesky;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Orthogonal;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Symmetric;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.run.Draws;

/**
 * EM for PCA (Roweis 1998), the limit of PPCA's as the noise vanishes. The E step projects the rows on an orthonormal U,
 * and the M step regresses them on those scores, which gives S U (U'S U)^-1. The objective is the variance kept.
 *
 * @param converged whether the subspace stopped moving
 */
public record ZeroNoiseEm(Eigen eigen, boolean converged) {
    /** Added to S, where it moves no eigenvector, so that U'S U can be inverted past the rank. */
    private static final double RIDGE = 1e-10;

    public static ZeroNoiseEm of(Symmetric covariance, double total, int k, long seed) {
        int p = covariance.size();
        Em.Algorithm algorithm = packed -> {
            double[][] basis = basis(packed, k);
            double[][] image = covariance.times().apply(basis);
            Matrices.addTo(image, RIDGE * total, basis);
            double[][] scoreCovariance = Products.timesTransposed(image, basis);
            return Cholesky.of(scoreCovariance)
                    .map(root -> new Em.Step(
                            Vectors.sum(Matrices.diagonal(scoreCovariance)) / total,
                            flat(Products.times(root.inverse(), image))))
                    .orElseGet(() -> EStep.invalid(packed));
        };
        double[] start = flat(new Draws(seed, 0).normals(k, p));
        Em.Result result = Em.run("Fitting by EM", algorithm, start, new Em.Limits(1e-10, 1e-15, 20_000));
        return new ZeroNoiseEm(EmStarts.ritz(covariance, basis(result.parameters(), k), k), result.converged());
    }

    private static double[][] basis(double[] packed, int k) {
        int p = packed.length / k;
        double[][] rows = Matrices.of(k, p, (f, j) -> packed[f * p + j]);
        Orthogonal.normaliseRows(rows);
        return rows;
    }

    private static double[] flat(double[][] rows) {
        Orthogonal.normaliseRows(rows);
        return Arrays.stream(rows).flatMapToDouble(Arrays::stream).toArray();
    }
}
