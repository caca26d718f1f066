package org.truefactor.internal.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.truefactor.components.Ppca;
import org.truefactor.components.PpcaResult;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * Factor analysis and its special case PPCA, fitted to the same columns with the same number of dimensions.
 *
 * @param estimator repeats the factor analysis on other rows
 * @param ppca empty where it cannot be fitted
 */
record NestedModels(
        Dataset data,
        FactorAnalysis estimator,
        FactorResult fa,
        Optional<PpcaResult> ppca,
        List<Diagnostic> diagnostics) {
    /** The codes of the diagnostics that lapse when the factors are fitted again. */
    private static final Set<String> OF_THE_FIT = Set.of(
            "heywood",
            "heywood-many",
            "weak-factor",
            "rotation-local",
            "rotation-not-converged",
            "not-converged",
            "just-identified");

    /** Those that lapse too when their number changes. */
    private static final Set<String> OF_THE_COUNT = Set.of("no-factor", "close-call");

    /** Beside a variance of 1, a column with less than this is lost in rounding. */
    private static final double LOST_IN_ROUNDING = 1e-24;

    static NestedModels of(Dataset data, FactorAnalysis estimator, FactorResult fa) {
        int k = fa.model().dimensions();
        List<Diagnostic> notes = new ArrayList<>(fa.model().info().diagnostics());
        Optional<PpcaResult> ppca = equalNoise(data, ppcaLike(estimator).withComponents(k));
        if (ppca.isEmpty()) {
            notes.add(Diagnostic.warning(
                    "no-ppca",
                    "PPCA could not be fitted in the data's own units: the columns"
                            + " differ enormously in size, or leave no noise."));
            return new NestedModels(data, estimator, fa, ppca, notes);
        }
        double leastShare = ppca.orElseThrow().model().noiseVariance() / Vectors.maxAbs(data.variances());
        double bound = estimator.settings().get(FactorAnalysis.MIN_UNIQUENESS);
        if (leastShare >= bound || Arrays.stream(fa.model().uniquenesses()).allMatch(share -> share > 1.001 * bound)) {
            return new NestedModels(data, estimator, fa, ppca, notes);
        }
        // PPCA is a special case of factor analysis only if the bound on the uniquenesses admits its noise.
        double lower = Math.max(FactorAnalysis.MIN_UNIQUENESS.least(), leastShare / 10);
        FactorAnalysis freer = estimator.with(FactorAnalysis.MIN_UNIQUENESS, lower);
        FactorResult again = freer.withFactors(k).analyse(data.condensed());
        notes = joined(notes, Set.of(), again.model().info().diagnostics());
        notes.add(Diagnostic.note(
                "lower-bound",
                "The least uniqueness was lowered to " + Words.number(lower)
                        + ", since PPCA's noise is below the usual bound."));
        return new NestedModels(data, freer, again, ppca, notes);
    }

    /**
     * A component that the count of factors missed looks like unequal noise. So PPCA's own count is taken where it is
     * higher, improves the factor model too, and leaves the noise equal.
     */
    NestedModels withMissedComponents() {
        if (ppca.isEmpty()) {
            return this;
        }
        try {
            PpcaResult own = ppcaLike(estimator).analyse(data.condensed());
            int k = own.model().dimensions();
            double ownBic = ppcaLikelihood(own).bic();
            if (k <= dimensions() || !(ownBic < faLikelihood().bic())) {
                return this;
            }
            // Rotating many factors is slow, and does not move the likelihood.
            double tried = refitted(estimator.withRotation(Rotation.NONE), k)
                    .faLikelihood()
                    .bic();
            if (!(tried < faLikelihood().bic() && ownBic < tried)) {
                return this;
            }
            NestedModels more = refitted(estimator, k);
            return new NestedModels(
                    data, more.estimator, more.fa, more.ppca, joined(diagnostics, OF_THE_COUNT, more.diagnostics));
        } catch (Refusal tooMany) {
            return this;
        }
    }

    int dimensions() {
        return fa.model().dimensions();
    }

    LikelihoodRatio.Likelihood faLikelihood() {
        return likelihood(fa.logLikelihood(), Noise.DIAGONAL, dimensions());
    }

    LikelihoodRatio.Likelihood ppcaLikelihood(PpcaResult fit) {
        return likelihood(fit.logLikelihood(), Noise.ISOTROPIC, fit.model().dimensions());
    }

    static Ppca ppcaLike(FactorAnalysis like) {
        return Ppca.defaults()
                .with(TableOptions.screened(Ppca.defaults().settings()))
                .with(Option.SEED, like.settings().get(Option.SEED));
    }

    private NestedModels refitted(FactorAnalysis by, int k) {
        return of(data, by, by.withFactors(k).analyse(data.condensed()));
    }

    private LikelihoodRatio.Likelihood likelihood(double log, Noise noise, int k) {
        int p = data.schema().size();
        long parameters = Math.round(noise.parameters(p, k)) - (data.hasMeans() ? 0 : p);
        return new LikelihoodRatio.Likelihood(log, parameters, Noise.bic(log, (double) parameters, data.n()));
    }

    private static Optional<PpcaResult> equalNoise(Dataset data, Ppca ppca) {
        double[] variances = data.variances();
        try {
            return Arrays.stream(variances).min().orElseThrow() < LOST_IN_ROUNDING * Vectors.maxAbs(variances)
                    ? Optional.empty()
                    : Optional.of(ppca.analyse(data.condensed()));
        } catch (Refusal noNoise) {
            return Optional.empty();
        }
    }

    private static List<Diagnostic> joined(List<Diagnostic> earlier, Set<String> lapsed, List<Diagnostic> later) {
        return Stream.concat(
                        earlier.stream()
                                .filter(note -> !OF_THE_FIT.contains(note.code()) && !lapsed.contains(note.code())),
                        later.stream())
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
