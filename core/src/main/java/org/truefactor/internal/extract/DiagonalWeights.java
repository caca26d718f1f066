package org.truefactor.internal.extract;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.correlate.MomentInfluence;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.QuasiNewton;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;

/**
 * Diagonally weighted least squares: each squared residual correlation counts by the inverse of that correlation's
 * sampling variance (Muthen, du Toit and Spisic 1997). The weights leave no eigenvalue problem, so the search is over
 * the loadings, from those of minres. A communality past its bound counts as one more residual, as it does in minres.
 */
public final class DiagonalWeights extends FactorEstimator {
    private final SampleCorrelations sample;
    private final FactorEstimator unweighted;
    private final double bound;
    private final MomentInfluence influence;
    /** Their mean is 1, and that on the diagonal 0. */
    private final double[][] weights;

    /** Takes the minres estimator of the same correlations. */
    public DiagonalWeights(CorrelationEstimate correlations, FactorEstimator unweighted, double bound) {
        correlations.data().input().rowsFor("DWLS");
        if (correlations.kind() == CorrelationEstimate.Kind.SPEARMAN
                || correlations.kind() == CorrelationEstimate.Kind.FULL_INFORMATION
                || correlations.data().wide()) {
            throw Refusal.ofOption(
                    "extraction",
                    "DWLS is for polychoric or Pearson correlations, from more rows than variables, and with 'missing' pairwise or listwise.");
        }
        sample = correlations.sample();
        this.unweighted = unweighted;
        this.bound = bound;
        influence = new MomentInfluence(correlations, true);
        List<MomentInfluence.Statistic> pairs = influence.statistics();
        double mean = pairs.stream()
                .mapToDouble(pair -> 1 / pair.variance())
                .average()
                .orElse(1);
        if (!Double.isFinite(mean)) {
            throw new Refusal(
                            Refusal.Code.NOT_ESTIMABLE,
                            "Two variables correlate perfectly, so DWLS cannot weigh their correlation. Set 'extraction' to minres.")
                    .withOption("extraction");
        }
        weights = Matrices.zeros(sample.size(), sample.size());
        pairs.forEach(pair -> weights[pair.a()][pair.b()] = 1 / (pair.variance() * mean));
        Matrices.mirrorUpper(weights);
    }

    public MomentInfluence influence() {
        return influence;
    }

    @Override
    protected Solution solve(int k) {
        if (k == 0) {
            return unweighted.extract(0);
        }
        double[] start = Arrays.stream(Matrices.transpose(unweighted.extract(k).loadings()))
                .flatMapToDouble(Arrays::stream)
                .toArray();
        QuasiNewton.Result<double[][]> result =
                new QuasiNewton(-2, 2, 0.2, 1e-7, 10_000).minimise(this::evaluate, start);
        double[][] axes = Eigen.of(Products.timesTransposed(result.detail(), result.detail()))
                .vectors();
        double[][] loadings = Matrices.transpose(Products.times(axes, result.detail()));
        double[] uniquenesses =
                Vectors.of(loadings.length, j -> Math.max(bound, 1 - Vectors.dot(loadings[j], loadings[j])));
        return new Solution(sample, loadings, uniquenesses, result.value(), Double.NaN, result.converged());
    }

    /** The detail is the loadings, with one row for each factor. */
    private QuasiNewton.Evaluation<double[][]> evaluate(double[] flat) {
        int p = weights.length;
        double[][] columns = new double[flat.length / p][];
        Arrays.setAll(columns, f -> Arrays.copyOfRange(flat, f * p, f * p + p));
        double[][] residuals = Products.transposedTimes(columns, columns);
        double[][] correlations = sample.matrix().orElseThrow();
        double value = 0;
        for (int j = 0; j < p; j++) {
            double excess = Math.max(0, residuals[j][j] + bound - 1);
            double[] row = Vectors.minus(residuals[j], correlations[j]);
            residuals[j] = Vectors.times(row, weights[j]);
            value += (Vectors.dot(row, residuals[j]) + excess * excess) / 4;
            residuals[j][j] = excess;
        }
        double[][] gradient = Products.times(columns, residuals);
        double[][] curvature =
                Products.times(Matrices.mapRows(columns, column -> Vectors.times(column, column)), weights);
        return new QuasiNewton.Evaluation<>(
                value,
                Vectors.of(flat.length, i -> gradient[i / p][i % p]),
                Vectors.of(flat.length, i -> curvature[i / p][i % p] + 1e-3),
                columns);
    }

    @Override
    public FitIndices test(int k) {
        return unweighted.test(k);
    }
}
