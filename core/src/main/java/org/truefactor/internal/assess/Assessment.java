package org.truefactor.internal.assess;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.FactorCount;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.retain.RetentionRules;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.Residuals;
import org.truefactor.statistics.RuleCount;

/** Computes the statistics of a fit. One that is not valid for it is refused, with the reason. */
public final class Assessment {
    /** Up to this many variables, all eigenvalues are listed; beyond, the leading k. */
    private static final int MOST_EIGENVALUES = 300;

    private Assessment() {}

    public static Adequacy adequacy(SampleCorrelations sample) {
        double[][] correlations = sample.matrix().orElseThrow(Assessment::noMatrix);
        double[][] inverse = sample.root()
                .orElseThrow(() -> new Refusal(
                        Refusal.Code.NOT_ESTIMABLE,
                        "KMO and MAP are left out: they need a positive definite correlation matrix."))
                .inverse();
        double[] residual = sample.oneMinusSmc().orElseThrow();
        int p = correlations.length;
        double[] plain = Vectors.of(p, j -> Math.max(0, Vectors.dot(correlations[j], correlations[j]) - 1));
        double[] partial = Vectors.of(
                p, j -> Math.max(0, residual[j] * Vectors.dot(inverse[j], Vectors.times(inverse[j], residual)) - 1));
        return new Adequacy(
                share(Vectors.sum(plain), Vectors.sum(partial)), Vectors.of(p, j -> share(plain[j], partial[j])));
    }

    public static double[][] correlations(SampleCorrelations sample) {
        return Matrices.copy(sample.matrix().orElseThrow(Assessment::noMatrix));
    }

    public static Residuals residuals(FactorFit fit) {
        return residuals(fit.correlations().sample(), fit.solution());
    }

    static Residuals residuals(SampleCorrelations sample, Solution solution) {
        double[][] residuals = correlations(sample);
        Matrices.addTo(residuals, -1, solution.standardized().covariance());
        IntStream.range(0, residuals.length).forEach(j -> residuals[j][j] = 0);
        return new Residuals(residuals);
    }

    public static double[] eigenvalues(FactorFit fit) {
        if (fit.correlations().kind() == CorrelationEstimate.Kind.OBSERVED_PRODUCTS) {
            throw new Refusal(
                    Refusal.Code.NOT_ESTIMABLE,
                    "The eigenvalues are left out: gaps in so few rows leave no estimate of the correlation matrix.");
        }
        SampleCorrelations sample = fit.correlations().sample();
        return sample.size() <= MOST_EIGENVALUES || fit.count().isPresent()
                ? sample.spectrum().values(sample.covariance().mostRank())
                : sample.covariance()
                        .leading(fit.solution().factors())
                        .of(sample.scale(), 1e-6)
                        .values();
    }

    /** What the classic rules say, beside the count that was chosen. */
    public static List<RuleCount> rules(FactorFit fit, ParallelAnalysis parallel, Neighbours neighbours) {
        SampleCorrelations sample = fit.correlations().sample();
        int k = fit.solution().factors();
        int most = FactorCount.most(fit.data());
        List<RuleCount> counts = new ArrayList<>(List.of(RetentionRules.parallel(parallel)));
        sample.root()
                .ifPresent(root -> counts.add(RetentionRules.velicer(sample, Math.max(k, parallel.count()), most)));
        counts.add(RetentionRules.kaiser(sample));
        counts.add(RetentionRules.empiricalKaiser(sample));
        fit.estimator().validTest(k).ifPresent(test -> counts.add(RetentionRules.bic(neighbours::bic, k, most)));
        fit.count()
                .flatMap(FactorCount::cited)
                .ifPresent(cited -> counts.replaceAll(rule -> rule.key().equals(cited.key()) ? cited : rule));
        return List.copyOf(counts);
    }

    /** As correlations vanish, the partial ones equal them, and the share tends to a half. */
    private static double share(double plain, double partial) {
        return plain + partial > 1e-12 ? plain / (plain + partial) : 0.5;
    }

    private static Refusal noMatrix() {
        return new Refusal(
                Refusal.Code.NOT_ESTIMABLE,
                "KMO, MAP and the residual correlations are left out: they need the whole correlation matrix, and there are no more rows than variables.");
    }
}
