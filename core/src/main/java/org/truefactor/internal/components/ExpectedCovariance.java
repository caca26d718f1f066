package org.truefactor.internal.components;

import java.util.function.BiFunction;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.EStep;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.SmallSolver;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.model.RowPosterior;
import org.truefactor.internal.run.Draws;
import org.truefactor.run.Job;

/**
 * The covariance that rows with gaps are expected to have had, given their observed cells and a fitted Gaussian: that of
 * the conditional means, plus the gaps' own conditional covariance.
 *
 * @param covariance the whole expectation for tall data; for wide data, which has no matrix, the first part alone
 * @param variances the whole expectation's diagonal
 */
public record ExpectedCovariance(Covariance covariance, double[] variances) {
    public static ExpectedCovariance of(Rows rows, LinearGaussian gaussian) {
        Covariance filled = filled(rows, gaussian, (row, z) -> gaussian.expected(z.mean()));
        int p = gaussian.variables();
        double[] variances = filled.variances();
        double[] noise = Vectors.times(gaussian.noiseSd(), gaussian.noiseSd());
        if (filled.matrix().isEmpty()) {
            RowPosterior z = gaussian.posterior();
            double[][] loadings = gaussian.loadings();
            for (int i = 0; i < rows.count(); i++) {
                double[] row = rows.values()[i];
                z.given(row);
                for (int j = 0; j < p; j++) {
                    double unsure = Double.isNaN(row[j]) ? noise[j] + z.variance(loadings[j]) : 0;
                    variances[j] += rows.weights()[i] / filled.n() * unsure;
                }
            }
            return new ExpectedCovariance(filled, variances);
        }
        double[][] matrix = Matrices.copy(filled.matrix().get());
        EStep.runs(rows.count(), (double) p * p, (double) p * p, (from, to) -> ofGaps(rows, from, to, gaussian, noise))
                .forEach(part -> Matrices.addTo(matrix, 1 / rows.n(), part));
        Matrices.mirrorUpper(matrix);
        return new ExpectedCovariance(Covariance.of(matrix, filled.means(), rows.n()), Matrices.diagonal(matrix));
    }

    /** A covariance with the expected spectrum. Wide data gets the gaps' own variance by drawing them. */
    static Covariance forSpectrum(Rows rows, LinearGaussian gaussian, long seed) {
        if (rows.count() > gaussian.variables()) {
            return of(rows, gaussian).covariance();
        }
        double[] noiseSd = gaussian.noiseSd();
        Draws draws = new Draws(seed, 0);
        return filled(rows, gaussian, (row, z) -> {
            double[] expected = gaussian.expected(z.mean());
            return Vectors.of(row.length, j -> expected[j] + noiseSd[j] * draws.normal());
        });
    }

    private static Covariance filled(
            Rows rows, LinearGaussian gaussian, BiFunction<double[], RowPosterior, double[]> estimate) {
        RowPosterior z = gaussian.posterior();
        Schema numeric = Schema.numeric(rows.schema().names());
        double[][] values = Matrices.mapRows(rows.values(), row -> {
            Job.check();
            return GaussianOutputs.filled(numeric, row, () -> estimate.apply(row, z.given(row)));
        });
        return new Rows(numeric, values, rows.weights()).covariance();
    }

    /** The weighted sum of W G W' + Psi over each row's gaps, in the upper triangle. */
    private static double[][] ofGaps(Rows rows, int from, int to, LinearGaussian gaussian, double[] noise) {
        int p = noise.length;
        int k = gaussian.dimensions();
        double[][] loadings = gaussian.loadings();
        double[][] sum = new double[p][p];

        double[] spread = new double[k];
        RowPosterior z = gaussian.posterior();
        for (int i = from; i < to; i++) {
            Job.check();
            double[] row = rows.values()[i];
            int[] gaps = Vectors.gaps(row);
            int count = gaps.length;
            double weight = rows.weights()[i];
            double[] g = count > 0 ? z.given(row).packedCovariance() : spread;
            for (int a = 0; a < count; a++) {
                SmallSolver.times(g, loadings[gaps[a]], spread);
                double[] target = sum[gaps[a]];
                target[gaps[a]] += weight * noise[gaps[a]];
                for (int b = a; b < count; b++) {
                    target[gaps[b]] += weight * Vectors.dot(spread, loadings[gaps[b]]);
                }
            }
        }
        return sum;
    }
}
