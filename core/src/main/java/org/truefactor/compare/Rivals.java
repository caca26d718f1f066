package org.truefactor.compare;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.truefactor.components.Ppca;
import org.truefactor.components.PpcaModel;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorModel;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.result.Analysis;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Fields;

/**
 * The two models that have a likelihood, fitted to the same columns with the same number of dimensions.
 *
 * @param fitter repeats the factor analysis on other rows
 * @param ppca empty where it cannot be fitted
 * @param notes what the user should know of either fit
 */
record Rivals(
        Dataset data,
        FactorAnalysis fitter,
        Analysis<FactorModel> fa,
        Optional<Analysis<PpcaModel>> ppca,
        List<Diagnostic> notes) {
    /** The codes of diagnostics that lapse when the factors are fitted again, or counted again. */
    private static final String OF_THE_FIT = "heywood.*|rotation-.*|not-converged|just-identified";

    private static final String OF_THE_COUNT = OF_THE_FIT + "|no-factor|factor-count|close-call";

    /** Beside a variance of 1, a column with less than this is lost in rounding. */
    private static final double LOST_IN_ROUNDING = 1e-24;

    static Rivals of(Dataset data, FactorAnalysis fitter, Analysis<FactorModel> fa) {
        int k = fa.model().dimensions();
        List<Diagnostic> notes = new ArrayList<>(fa.model().info().diagnostics());
        Analysis<PpcaModel> ppca =
                equalNoise(data, ppca(fitter).withComponents(k)).orElse(null);
        if (ppca == null) {
            notes.add(
                    Diagnostic.warning(
                            "no-ppca",
                            "PPCA could not be fitted in the data's own units: the columns differ enormously in size, or leave no noise."));
            return new Rivals(data, fitter, fa, Optional.empty(), notes);
        }
        double leastShare = ppca.model().noiseVariance() / Vectors.maxAbs(data.variances());
        double bound = fitter.settings().get(FactorAnalysis.MIN_UNIQUENESS);
        boolean bounded = Arrays.stream(fa.model().uniquenesses()).anyMatch(share -> share <= 1.001 * bound);
        if (!bounded || leastShare >= bound) {
            return new Rivals(data, fitter, fa, Optional.of(ppca), notes);
        }
        // PPCA is a special case of factor analysis only if the bound on the uniquenesses admits its noise.
        double lower = Math.max(FactorAnalysis.MIN_UNIQUENESS.least(), leastShare / 10);
        FactorAnalysis freer = fitter.with(FactorAnalysis.MIN_UNIQUENESS, lower);
        Analysis<FactorModel> again = freer.withFactors(k).analyse(data.condensed());
        notes = joined(notes, OF_THE_FIT, again.model().info().diagnostics());
        notes.add(Diagnostic.note(
                "lower-bound",
                "The least uniqueness was lowered to " + Words.number(lower)
                        + ", since PPCA's noise is below the usual bound."));
        return new Rivals(data, freer, again, Optional.of(ppca), notes);
    }

    /**
     * A component that the count of factors missed looks like unequal noise. So PPCA's own count is taken where it is
     * higher, improves the factor model too, and leaves the noise equal.
     */
    Rivals withComponentsThatWereMissed() {
        if (ppca.isEmpty()) {
            return this;
        }
        try {
            Analysis<PpcaModel> own = ppca(fitter).analyse(data.condensed());
            int k = own.model().dimensions();
            if (k <= dimensions() || !(bic(own) < bic(fa))) {
                return this;
            }
            // Rotating many factors is slow, and does not move the likelihood.
            FactorAnalysis unrotated = fitter.withRotation(Rotation.NONE);
            double tried = bic(of(data, unrotated, unrotated.withFactors(k).analyse(data.condensed())).fa);
            if (!(tried < bic(fa) && bic(own) < tried)) {
                return this;
            }
            Rivals more = of(data, fitter, fitter.withFactors(k).analyse(data.condensed()));
            List<Diagnostic> all = joined(notes, OF_THE_COUNT, more.notes);
            return new Rivals(data, more.fitter, more.fa, more.ppca, all);
        } catch (Refusal tooMany) {
            return this;
        }
    }

    int dimensions() {
        return fa.model().dimensions();
    }

    int seed() {
        return fitter.settings().get(Option.SEED);
    }

    static Ppca ppca(FactorAnalysis like) {
        return Ppca.defaults()
                .with(TableOptions.KEEP_IDENTIFIERS, true)
                .with(Option.SEED, like.settings().get(Option.SEED));
    }

    /** NaN where there is no likelihood, as for a matrix that is not positive definite. */
    static double logLikelihood(Analysis<?> analysis) {
        Fields result = analysis.report().result();
        return result.has("logLikelihood") ? result.number("logLikelihood") : Double.NaN;
    }

    /** Loadings less their rotation, noise, and the means where they are known. */
    long parameters(Analysis<?> analysis) {
        int p = data.schema().size();
        Noise noise = analysis.model() instanceof FactorModel ? Noise.DIAGONAL : Noise.ISOTROPIC;
        return Math.round(noise.parameters(p, analysis.model().dimensions())) - (data.hasMeans() ? 0 : p);
    }

    double bic(Analysis<?> analysis) {
        return Noise.bic(logLikelihood(analysis), (double) parameters(analysis), data.n());
    }

    private static Optional<Analysis<PpcaModel>> equalNoise(Dataset data, Ppca ppca) {
        double[] variances = data.variances();
        if (Arrays.stream(variances).min().orElseThrow() < LOST_IN_ROUNDING * Vectors.maxAbs(variances)) {
            return Optional.empty();
        }
        try {
            return Optional.of(ppca.analyse(data.condensed()));
        } catch (Refusal noNoise) {
            return Optional.empty();
        }
    }

    private static List<Diagnostic> joined(List<Diagnostic> earlier, String lapsed, List<Diagnostic> later) {
        return Stream.concat(earlier.stream().filter(note -> !note.code().matches(lapsed)), later.stream())
                .distinct()
                .collect(Collectors.toCollection(ArrayList::new));
    }
}
