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
 * the loadings, from those of minres. The method of multipliers (Hestenes 1969) holds each communality within its bound.
 */
public final class DiagonalWeights extends FactorEstimator {
    private static final double PENALTY = 20;
    private static final int MOST_ROUNDS = 100;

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
        double[] shifts = new double[weights.length];
        QuasiNewton search = new QuasiNewton(-2, 2, 0.2, 1e-7, 10_000);
        QuasiNewton.Result<double[][]> result = search.minimise(flat -> evaluate(flat, shifts), start);
        int round = 0;
        while (round++ < MOST_ROUNDS && shift(shifts, result.detail()) > 1e-7) {
            result = search.minimise(flat -> evaluate(flat, shifts), result.point());
        }
        double[][] axes = Eigen.of(Products.timesTransposed(result.detail(), result.detail()))
                .vectors();
        double[][] loadings = Matrices.transpose(Products.times(axes, result.detail()));
        double[] uniquenesses =
                Vectors.of(loadings.length, j -> shifts[j] > 0 ? bound : 1 - Vectors.dot(loadings[j], loadings[j]));
        return new Solution(
                sample, loadings, uniquenesses, result.value(), Double.NaN, result.converged() && round <= MOST_ROUNDS);
    }

    /** Moves each penalty's onset by what its communality still exceeds the bound. Gives the largest move. */
    private double shift(double[] shifts, double[][] columns) {
        double[] next = Vectors.map(shifts, shift -> shift + bound - 1);
        Arrays.stream(columns).forEach(column -> Vectors.addSquares(next, column));
        double[] before = shifts.clone();
        Arrays.setAll(shifts, j -> Math.max(0, next[j]));
        return Vectors.maxAbs(Vectors.minus(shifts, before));
    }

    /** The detail is the loadings, with one row for each factor. */
    private QuasiNewton.Evaluation<double[][]> evaluate(double[] flat, double[] shifts) {
        int p = weights.length;
        double[][] columns = new double[flat.length / p][];
        Arrays.setAll(columns, f -> Arrays.copyOfRange(flat, f * p, f * p + p));
        double[][] residuals = Products.transposedTimes(columns, columns);
        double[][] correlations = sample.matrix().orElseThrow();
        double value = 0;
        for (int j = 0; j < p; j++) {
            double excess = Math.max(0, residuals[j][j] + shifts[j] + bound - 1);
            double[] row = Vectors.minus(residuals[j], correlations[j]);
            residuals[j] = Vectors.times(row, weights[j]);
            value += (Vectors.dot(row, residuals[j]) + PENALTY * excess * excess) / 4;
            residuals[j][j] = PENALTY * excess;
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
