package org.truefactor.internal.extract;

import java.util.function.Function;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Products;
import org.truefactor.internal.linalg.TopEigen;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.optimize.Em;
import org.truefactor.internal.optimize.QuasiNewton;
import org.truefactor.internal.run.Draws;
import org.truefactor.internal.run.Parallel;
import org.truefactor.run.Job;

/**
 * Extracts k factors from one matrix. For given uniquenesses Psi, the best loadings are the leading eigenvectors of a
 * rescaled or reduced matrix, so each method searches over Psi alone (Joreskog 1967; Harman and Jones 1966).
 */
public final class UniquenessSearch {
    private static final int MOST_EVALUATIONS = 3000;
    private static final int MOST_ROUNDS = 200;

    /** With so many rows for each variable, chance makes no rival for the last factor. */
    private static final double AMPLE_ROWS = 50;

    private static final int RESTARTS = 8;
    private static final int MOST_VARIABLES_TO_RESTART = 120;

    private final SampleCorrelations sample;
    private final int p;
    private final int k;
    private final double bound;
    private final double tolerance;

    public UniquenessSearch(SampleCorrelations sample, int k, double bound) {
        this.sample = sample;
        this.k = k;
        this.bound = bound;
        p = sample.size();
        // With many variables the objective is close to a round bowl, and the gradient is itself the error in log Psi.
        tolerance = p > 500 ? 1e-6 : 1e-7;
    }

    public Solution likelihood(long seed) {
        return restarted(this::likelihoodFrom, seed);
    }

    public Solution leastSquares(long seed) {
        return restarted(this::leastSquaresFrom, seed);
    }

    /** Minimises log det C + trace(inverse(C) R) over log Psi. */
    public Solution likelihoodFrom(double[] uniquenesses) {
        Covariance.Leading leading = sample.covariance().leading(k);
        double[] accuracy = {1e-3};
        QuasiNewton.Result<Eigen> result = new QuasiNewton(Math.log(bound), 1, 2, tolerance, MOST_EVALUATIONS)
                .minimise(logs -> profile(logs, leading, accuracy), Vectors.map(uniquenesses, Math::log));
        double[] psi = Vectors.map(result.point(), log -> log <= Math.log(bound) ? bound : Math.exp(log));
        double[][] loadings =
                Matrices.scaleRows(result.detail().loadings(p, value -> value - 1), Vectors.map(psi, Math::sqrt));
        double logUnits = -2 * Vectors.sum(Vectors.map(sample.scale(), Math::log));
        double logLikelihood = -sample.n() / 2 * (p * Math.log(2 * Math.PI) + result.value() + logUnits);
        return new Solution(sample, loadings, psi, result.value(), logLikelihood, result.converged());
    }

    /** The eigenvectors need be only as accurate as the search is near its end. */
    private QuasiNewton.Evaluation<Eigen> profile(double[] logs, Covariance.Leading leading, double[] accuracy) {
        double[] roots = Vectors.map(logs, log -> Math.exp(-log / 2));
        double[] precisions = Vectors.times(roots, roots);
        Eigen eigen = leading.of(Vectors.times(roots, sample.scale()), accuracy[0]);
        double value = Vectors.sum(logs) + Vectors.sum(precisions);
        double[] gradient = Vectors.map(precisions, precision -> 1 - precision);
        for (int f = 0; f < k; f++) {
            double theta = Math.max(1, eigen.values()[f]);
            value += Math.log(theta) - theta + 1;
            Vectors.addScaled(gradient, theta - 1, Vectors.times(eigen.vectors()[f], eigen.vectors()[f]));
        }
        double slope =
                Vectors.maxAbs(Vectors.of(p, j -> logs[j] <= Math.log(bound) ? Math.min(0, gradient[j]) : gradient[j]));
        accuracy[0] = Math.max(1e-10, Math.min(accuracy[0], 1e-4 * slope));
        double[] curvature = curvature(eigen, 1);
        // The exact Newton step for one variable alone in its bowl, log psi + c / psi, has this curvature.
        for (int j = 0; j < p; j++) {
            double g = Math.min(0.9, gradient[j] / curvature[j]);
            curvature[j] *= Math.abs(g) < 1e-3 ? 1 - g / 2 : -g / Math.log1p(-g);
        }
        return new QuasiNewton.Evaluation<>(value, gradient, curvature, eigen);
    }

    /**
     * Minimises the squared residuals off the diagonal, with no communality past 1 less the bound (Harman and Fukuda
     * 1966). A variable that presses on that limit has more taken off its diagonal, by the method of multipliers.
     */
    Solution leastSquaresFrom(double[] uniquenesses) {
        TopEigen solver = new TopEigen(k);
        double[] multipliers = new double[p];
        double[] point = uniquenesses;
        for (int round = 1; ; round++) {
            QuasiNewton.Result<Eigen> result = new QuasiNewton(bound, 2, 0.3, tolerance, MOST_EVALUATIONS)
                    .minimise(psi -> residuals(Vectors.of(p, j -> psi[j] + multipliers[j]), solver), point);
            point = result.point();
            double[][] loadings = result.detail().loadings(p, value -> value);
            double[] shared = communalities(loadings);
            double[] moves = Vectors.of(p, j -> Math.max(-multipliers[j], shared[j] - (1 - bound)));
            boolean settled = Vectors.maxAbs(moves) <= 10 * tolerance;
            if (settled || round == MOST_ROUNDS) {
                return withinBound(loadings, settled && result.converged());
            }
            Vectors.addScaled(multipliers, 1, moves);
        }
    }

    /** Half the sum of squares of R - Psi - L L' at the best L, with its gradient in Psi. */
    private QuasiNewton.Evaluation<Eigen> residuals(double[] psi, TopEigen solver) {
        Eigen eigen = solver.solve(sample.operator().minusDiagonal(psi), TopEigen.EXACT);
        double[] shared = communalities(eigen.loadings(p, value -> value));
        return new QuasiNewton.Evaluation<>(
                squares(psi, eigen), Vectors.of(p, j -> psi[j] + shared[j] - 1), curvature(eigen, 0), eigen);
    }

    /** Shortens any row that is still past the limit, so that each communality and uniqueness sum to 1. */
    private Solution withinBound(double[][] found, boolean converged) {
        double limit = 1 - bound;
        double[] shared = communalities(found);
        boolean[] held = new boolean[p];
        IntStream.range(0, p).forEach(j -> held[j] = shared[j] >= limit - 20 * tolerance);
        double[][] loadings = Matrices.scaleRows(found, Vectors.of(p, j -> held[j] ? Math.sqrt(limit / shared[j]) : 1));
        double[] psi = Vectors.of(p, j -> held[j] ? bound : 1 - shared[j]);
        return new Solution(sample, loadings, psi, offDiagonalSquares(loadings), Double.NaN, converged);
    }

    /** Half the sum of squared residuals off the diagonal, less a term that depends on R alone. */
    private double offDiagonalSquares(double[][] loadings) {
        if (k == 0) {
            return 0;
        }
        double[][] columns = Matrices.transpose(loadings);
        double[][] image = sample.operator().times().apply(columns);
        double[][] gram = Products.gram(loadings);
        double[] left = Vectors.map(communalities(loadings), shared -> 1 - shared);
        return Vectors.sum(Vectors.of(k, f -> Vectors.dot(gram[f], gram[f]) / 2 - Vectors.dot(image[f], columns[f])))
                - Vectors.dot(left, left) / 2;
    }

    /** Iterates the communalities to their fixed point, which is also the least-squares solution. */
    Solution principalAxes() {
        TopEigen solver = new TopEigen(k);
        Function<double[], Eigen> reduced =
                psi -> solver.solve(sample.operator().minusDiagonal(psi), TopEigen.EXACT);
        Em.Result result = Em.run(
                "Principal axes",
                given -> {
                    double[] psi = Vectors.map(given, value -> Math.max(bound, value));
                    Eigen eigen = reduced.apply(psi);
                    return new Em.Step(-squares(psi, eigen), unshared(eigen.loadings(p, value -> value)));
                },
                fromSquaredMultipleCorrelations(),
                tolerance / 10,
                10 * MOST_EVALUATIONS);
        double[][] loadings = reduced.apply(Vectors.map(result.parameters(), value -> Math.max(bound, value)))
                .loadings(p, value -> value);
        return Vectors.maxAbs(communalities(loadings)) > 1 - bound
                ? leastSquaresFrom(unshared(loadings))
                : withinBound(loadings, result.converged());
    }

    /** SPSS takes the eigenvalues' absolute values, and stops once no communality moves by 0.001. */
    Solution principalAxesAsSpss() {
        TopEigen solver = new TopEigen(k);
        double[] psi = fromSquaredMultipleCorrelations();
        for (int step = 1; ; step++) {
            Job.check();
            Eigen eigen = solver.solve(sample.operator().minusDiagonal(psi), TopEigen.EXACT);
            double[][] loadings = eigen.loadings(p, Math::abs);
            double[] next = unshared(loadings);
            boolean converged = Vectors.maxAbs(Vectors.minus(next, psi)) < 0.001;
            if (converged || step == MOST_EVALUATIONS) {
                return withinBound(loadings, converged);
            }
            psi = next;
        }
    }

    /** Joreskog's start, which R's factanal uses too. */
    double[] start() {
        return sample.oneMinusSmc()
                .map(shares -> Vectors.scaled(shares, 1 - 0.5 * k / p))
                .orElseGet(() -> Vectors.filled(p, 0.5));
    }

    /**
     * Local optima come with Heywood cases, or with a last factor that is hardly stronger than the first one left out.
     * Such a fit, or one that failed, is tried from other starts.
     */
    private Solution restarted(Function<double[], Solution> from, long seed) {
        Solution first = from.apply(k == 0 ? Vectors.filled(p, 1) : start());
        if (p > MOST_VARIABLES_TO_RESTART
                || (first.converged() && first.atBound(bound).length == 0 && !contested(first))) {
            return first;
        }
        Solution best = first;
        for (Solution other : Parallel.map(RESTARTS, 500.0 * p * p * p, attempt -> {
            Draws draws = new Draws(seed, attempt);
            return from.apply(
                    Vectors.map(start(), psi -> psi * (0.1 + draws.source().nextDouble())));
        })) {
            best = other.converged() && (!best.converged() || other.objective() < best.objective() - 1e-8)
                    ? other
                    : best;
        }
        return best;
    }

    private boolean contested(Solution fit) {
        if (k == 0 || k >= sample.covariance().mostRank() || sample.n() > AMPLE_ROWS * p) {
            return false;
        }
        double[] values = sample.covariance()
                .spectrum(Vectors.of(p, j -> sample.scale()[j] / Math.sqrt(fit.uniquenesses()[j])))
                .values(k + 1);
        // The fewer the rows, the greater a lead that chance can overturn.
        return values[k - 1] - 1 < (1.5 + 3 * Math.sqrt(p / sample.n())) * (values[k] - 1);
    }

    private double[] fromSquaredMultipleCorrelations() {
        return Vectors.map(sample.oneMinusSmc().orElseGet(this::start), psi -> Math.max(bound, psi));
    }

    /** Half the sum of squared residuals, less a term that depends on R alone. */
    private double squares(double[] psi, Eigen eigen) {
        double[] kept = Vectors.map(eigen.values(), value -> Math.max(0, value));
        return (Vectors.dot(psi, psi) - Vectors.dot(kept, kept)) / 2 - Vectors.sum(psi);
    }

    /** Near a good fit, both Hessians are the squared elements of I - U U', for the eigenvectors U in use. */
    private double[] curvature(Eigen eigen, double leastUsed) {
        double[] leverage = new double[p];
        for (int f = 0; f < k && eigen.values()[f] > leastUsed; f++) {
            Vectors.addSquares(leverage, eigen.vectors()[f]);
        }
        return Vectors.map(leverage, h -> Math.max(1e-4, (1 - h) * (1 - h)));
    }

    private double[] unshared(double[][] loadings) {
        return Vectors.map(communalities(loadings), shared -> Math.max(bound, 1 - shared));
    }

    private static double[] communalities(double[][] loadings) {
        return Vectors.of(loadings.length, j -> Vectors.dot(loadings[j], loadings[j]));
    }
}
