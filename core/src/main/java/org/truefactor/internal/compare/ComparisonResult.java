package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.screen.Screening;
import org.truefactor.text.Diagnostic;

/**
 * What a comparison found.
 *
 * @param solutions PCA first and factor analysis last; empty if there is no common factor
 * @param factorCount the number of dimensions that was given or that factor analysis chose, which PPCA may have raised
 * @param rotation names the factors' rotation
 */
public record ComparisonResult(
        Dataset data,
        int dimensions,
        int factorCount,
        String rotation,
        List<AlignedSolution> solutions,
        Optional<LikelihoodRatio> test,
        Optional<HeldOutLikelihood> heldOut,
        List<Diagnostic> diagnostics) {
    /** Loadings this close lead to the same reading. */
    public static final double SAME_LOADINGS = 0.05;

    /** Equal noise is rejected below the first p-value, and accepted above the second. */
    private static final double REJECT = 0.01;

    private static final double ACCEPT = 0.05;

    /** The gain per cell when noise variances lie about 14% from their mean. */
    private static final double SLIGHT_GAIN = 0.005;

    /** Why a method suits the table, or why none is better. */
    public enum Verdict {
        NO_FACTOR,
        PPCA_FAILS,
        NO_DIFFERENCE,
        LOADINGS_DIFFER,
        UNEQUAL_NOISE,
        EQUAL_NOISE,
        NO_BETTER_PREDICTION,
        WEAK_EVIDENCE
    }

    public static ComparisonResult of(Input input, FactorAnalysis estimator, boolean countGiven) {
        FactorResult first = estimator.analyse(input);
        // All three methods get the columns that factor analysis kept, or their likelihoods would not compare.
        Dataset data = Screening.forCommonFactors(input, estimator.settings(), false);
        NestedModels counted =
                NestedModels.of(data, estimator.with(TableOptions.screened(estimator.settings())), first);
        NestedModels models = countGiven ? counted : counted.withMissedComponents();
        int k = models.dimensions();
        List<AlignedSolution> solutions = k == 0 ? List.of() : AlignedSolution.of(models);
        Optional<LikelihoodRatio> test = models.ppca()
                .filter(ppca -> k > 0)
                .flatMap(ppca -> LikelihoodRatio.of(models.ppcaLikelihood(ppca), models.faLikelihood(), data, k));
        List<Diagnostic> notes = new ArrayList<>(models.diagnostics());
        if (k > 0 && models.ppca().isPresent() && test.isEmpty()) {
            notes.add(Diagnostic.warning(
                    "no-likelihood",
                    "The matrix is not positive definite, so there is no"
                            + " likelihood, and equal noise cannot be tested."));
        }
        Optional<HeldOutLikelihood> heldOut = test.flatMap(any -> HeldOutLikelihood.of(models, notes));
        if (k > 0 && ObservedCorrelations.wide(data)) {
            notes.add(Diagnostic.note(
                    "no-residuals", "Residual correlations are left out: there are no more rows than columns."));
        }
        if (test.isPresent() && ObservedCorrelations.standardized(data)) {
            notes.add(Diagnostic.warning(
                    "standardized",
                    "Correlations and z-scores have lost the variables' units, so"
                            + " the test is of equal noise after standardising, which makes equal noise unequal. Use the raw"
                            + " rows or their covariances if you have them."));
        }
        String rotation = new Rotator(estimator.settings(), false).description();
        return new ComparisonResult(data, k, counted.dimensions(), rotation, solutions, test, heldOut, notes);
    }

    public Verdict verdict() {
        if (solutions.size() < AlignedSolution.Family.values().length) {
            return solutions.isEmpty() ? Verdict.NO_FACTOR : Verdict.PPCA_FAILS;
        }
        if (test.isEmpty()) {
            return sameLoadings() ? Verdict.NO_DIFFERENCE : Verdict.LOADINGS_DIFFER;
        }
        double p = test.orElseThrow().p();
        boolean unequal = p < REJECT && heldOut.map(held -> held.gain() > 0).orElse(true);
        if (sameLoadings() && (!unequal || test.orElseThrow().perCell() < SLIGHT_GAIN)) {
            return Verdict.NO_DIFFERENCE;
        }
        if (p < REJECT) {
            return unequal ? Verdict.UNEQUAL_NOISE : Verdict.NO_BETTER_PREDICTION;
        }
        return p >= ACCEPT ? Verdict.EQUAL_NOISE : Verdict.WEAK_EVIDENCE;
    }

    public boolean sameLoadings() {
        return solutions.stream().allMatch(solution -> solution.difference() < SAME_LOADINGS);
    }

    public boolean converged() {
        return solutions.stream().allMatch(AlignedSolution::converged);
    }

    public AlignedSolution pca() {
        return solutions.get(0);
    }

    public AlignedSolution fa() {
        return solutions.get(solutions.size() - 1);
    }

    /** The variables with the largest residuals under PCA and under factor analysis, in turn. Not for wide data. */
    public int[] worstReproduced(int most) {
        List<double[][]> ends =
                List.of(pca().residuals().orElseThrow(), fa().residuals().orElseThrow());
        double[][] largest = Matrices.of(
                data.schema().size(),
                2,
                (j, end) -> Vectors.maxAbs(
                        Arrays.stream(ends.get(end)[j]).filter(Double::isFinite).toArray()));
        return LoadingOrder.strongest(largest, 2, most);
    }
}
