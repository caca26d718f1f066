package org.truefactor.factor;

import java.util.Arrays;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.correlation.GapMoments;
import org.truefactor.data.Dataset;
import org.truefactor.linalg.Cholesky;
import org.truefactor.linalg.Eigen;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.SmallSolver;
import org.truefactor.linalg.Vectors;
import org.truefactor.optimize.Em;
import org.truefactor.run.Lazy;

/**
 * Maximum likelihood from rows with gaps, by EM over the gaps alone. The M step is the whole complete-data fit to the
 * expected moments, so the speed depends on the share of gaps, not on the factors, and Heywood cases stay exact.
 */
final class FullInformation {
    private static final double TOLERANCE = 1e-6;
    private static final int MOST_STEPS = 1500;

    private final GapMoments gaps;
    private final int p;
    private final double n;
    private final Supplier<Saturated> saturated = new Lazy<>(this::fitSaturated);

    /** The unrestricted mean and covariance: the "EM covariance". */
    record Saturated(Sample sample, double logLikelihood, boolean converged) {
        /** A likelihood that rises without limit heads for a singular matrix. */
        boolean proper() {
            return converged
                    && sample.unpredicted()
                            .filter(shares -> Arrays.stream(shares).allMatch(share -> share > 1e-5))
                            .isPresent();
        }
    }

    FullInformation(Dataset data) {
        gaps = new GapMoments(data);
        p = data.schema().size();
        n = data.n();
    }

    GapMoments gaps() {
        return gaps;
    }

    /** Empty where too few rows share their answers for that fit to have a proper maximum. */
    Optional<Saturated> saturated() {
        return Optional.of(saturated.get()).filter(Saturated::proper);
    }

    /** The EM covariance as the iteration left it, singular or not. */
    Sample unrestricted() {
        return saturated.get().sample();
    }

    /** The pairwise correlations, with 0 for those that are not defined. */
    Sample pairwise() {
        return new Sample(gaps.inUnits(new double[p], pairwiseMatrix()));
    }

    Solution factors(int k, double bound, long seed) {
        Solution[] last = {new Extractor(pairwise(), k, bound).likelihood(seed)};
        Em.Result result = Em.run(
                "Full-information likelihood",
                parameters -> {
                    double[][] moments = covariance(parameters);
                    if (!Arrays.stream(Matrices.diagonal(moments)).allMatch(variance -> variance > 0)) {
                        return new Em.Step(Double.NaN, parameters);
                    }
                    last[0] = refit(parameters, last[0], bound);
                    double[] units = Vectors.map(Matrices.diagonal(moments), Math::sqrt);
                    return step(
                            parameters,
                            Matrices.scaleBoth(last[0].standardized().covariance(), units));
                },
                parameters(new double[p], pairwiseMatrix()),
                TOLERANCE,
                MOST_STEPS);
        Solution fit = refit(result.parameters(), last[0], bound);
        return new Solution(
                fit.sample(),
                fit.loadings(),
                fit.uniquenesses(),
                fit.objective(),
                n * result.objective(),
                result.converged() && fit.converged());
    }

    private Solution refit(double[] parameters, Solution last, double bound) {
        return new Extractor(sample(parameters), last.factors(), bound).likelihoodFrom(last.uniquenesses());
    }

    private Saturated fitSaturated() {
        double[][] start = pairwiseMatrix();
        if (Cholesky.of(start, -0.01).isEmpty()) {
            start = Eigen.apply(start, value -> Math.max(0.1, value));
        }
        // The ridge lets the iteration end where one column is an exact function of others.
        Em.Result result = Em.run(
                "Covariances from rows with gaps",
                parameters -> step(parameters, Matrices.plusDiagonal(covariance(parameters), Vectors.filled(p, 1e-10))),
                parameters(new double[p], start),
                TOLERANCE,
                MOST_STEPS / 3);
        return new Saturated(sample(result.parameters()), n * result.objective(), result.converged());
    }

    private Em.Step step(double[] parameters, double[][] covariance) {
        return gaps.under(Arrays.copyOf(parameters, p), covariance)
                .map(expected ->
                        new Em.Step(expected.logLikelihood() / n, parameters(expected.mean(), expected.covariance())))
                .orElseGet(() -> new Em.Step(Double.NaN, parameters));
    }

    private double[][] pairwiseMatrix() {
        return Matrices.mapRows(gaps.pairwise().correlations(), row -> Vectors.map(row, r -> Double.isNaN(r) ? 0 : r));
    }

    private Sample sample(double[] parameters) {
        return new Sample(gaps.inUnits(Arrays.copyOf(parameters, p), covariance(parameters)));
    }

    /** The mean, then the covariance's lower triangle. */
    private double[] parameters(double[] mean, double[][] covariance) {
        double[] parameters = Arrays.copyOf(mean, p + SmallSolver.at(p, 0));
        for (int j = 0; j < p; j++) {
            System.arraycopy(covariance[j], 0, parameters, p + SmallSolver.at(j, 0), j + 1);
        }
        return parameters;
    }

    private double[][] covariance(double[] parameters) {
        return SmallSolver.unpack(Arrays.copyOfRange(parameters, p, parameters.length), p);
    }
}
