package org.truefactor.internal.retain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.model.Noise;
import org.truefactor.statistics.RuleCount;
import org.truefactor.text.Diagnostic;

/**
 * How the number of factors was chosen.
 *
 * @param found the number that the rule gave
 * @param factors the number to extract: no more than the data identify, and with any general factor added
 * @param runnerUp a number that the rule rated nearly as well
 * @param otherLevel a broader or a finer number that may be defensible too
 * @param cited the classic rule's verdict, if the user asked for one
 */
public record FactorCount(
        Basis basis,
        int found,
        int factors,
        OptionalInt runnerUp,
        OptionalInt otherLevel,
        ParallelAnalysis parallel,
        Optional<RuleCount> cited) {

    public static final String TOO_FEW_VARIABLES =
            "No factor can be identified from fewer than 3 variables. Add variables, or use PCA.";

    /** With more variables, the scores would cost more than the fit, and parallel analysis seldom merges factors. */
    public static final int MOST_SCORED = 300;

    /** At this difference of scores, the lower is right about a third as often as the higher. */
    private static final double NEAR = 0.25;

    /** A solution of half as many factors or fewer that scores within this is a level of its own. */
    private static final double IN_REACH = 1;

    /** Parallel analysis can merge all factors into one, so at least this many are scored, and three past its count. */
    static final int LEAST_SCORED = 7;

    /** What decided the number. */
    public enum Basis {
        MODULARITY,
        PARALLEL_ANALYSIS,
        /** The modularity rule, on the correlations that a full-information fit expects. */
        LINKED_FORMS,
        CLASSIC_RULE
    }

    /** The most factors that leave the model identified, and some variance in the rows for the noise. */
    public static int most(Dataset data) {
        return (int) Math.min(
                Noise.DIAGONAL.identified(data.schema().size()), data.weights().count() - 2);
    }

    /** The default: the best {@link ModularityRule} score whose solution gives each factor a variable. */
    public static FactorCount choose(CountEvidence evidence, TrialSolutions trials) {
        ParallelAnalysis parallel = evidence.parallel();
        int start = Math.min(parallel.count(), evidence.most());
        boolean scored = start > 0 && !evidence.shrunk() && evidence.sample().size() <= MOST_SCORED;
        Map<Integer, Double> scores = scored
                ? ModularityRule.scores(
                        evidence.sample(),
                        evidence.attenuation(),
                        evidence.rows(),
                        Math.min(evidence.most(), dominant(parallel) ? Math.max(LEAST_SCORED, start + 3) : start),
                        trials::varimax)
                : IntStream.rangeClosed(Math.min(1, start), start).boxed().collect(Collectors.toMap(k -> k, k ->
                        (double) k));
        List<Integer> ranked = scores.entrySet().stream()
                .sorted(Map.Entry.<Integer, Double>comparingByValue().reversed())
                .map(Map.Entry::getKey)
                .toList();
        int place = 0;
        while (ranked.get(place) > 1 && !everyFactorHasAVariable(trials.pattern(ranked.get(place)))) {
            place++;
        }
        int k = ranked.get(place);
        List<Integer> rest = ranked.subList(place + 1, ranked.size());
        ToDoubleFunction<Integer> behind = other -> scores.getOrDefault(k, 0.0) - scores.getOrDefault(other, 0.0);
        OptionalInt runnerUp = rest.stream()
                .filter(other -> behind.applyAsDouble(other) < NEAR)
                .mapToInt(other -> other)
                .findFirst();
        OptionalInt otherLevel = start != k
                ? OptionalInt.of(start)
                : rest.stream()
                        .filter(other -> other > 1 && 2 * other <= k && behind.applyAsDouble(other) < IN_REACH)
                        .mapToInt(other -> other)
                        .findFirst();
        Basis basis = evidence.linked() ? Basis.LINKED_FORMS : scored ? Basis.MODULARITY : Basis.PARALLEL_ANALYSIS;
        return new FactorCount(
                basis,
                k,
                k,
                runnerUp,
                basis == Basis.MODULARITY ? otherLevel : OptionalInt.empty(),
                parallel,
                Optional.empty());
    }

    /** The number that a classic rule gives. */
    public static FactorCount cite(RuleCount rule, ParallelAnalysis parallel, int most) {
        return new FactorCount(
                Basis.CLASSIC_RULE,
                rule.factors(),
                Math.min(rule.factors(), most),
                OptionalInt.empty(),
                OptionalInt.empty(),
                parallel,
                Optional.of(rule));
    }

    /** A bifactor solution needs a general factor besides one for each group of variables. */
    public FactorCount withGeneralFactor(int most) {
        return new FactorCount(
                basis, found, found > 1 ? Math.min(most, found + 1) : found, runnerUp, otherLevel, parallel, cited);
    }

    /** Only a first eigenvalue that is well past chance can push those of further factors below it. */
    private static boolean dominant(ParallelAnalysis parallel) {
        return parallel.observed()[0] > 1.25 * parallel.thresholds()[0];
    }

    /** Where all loadings are weak, half the largest stands for a salient one. */
    private static boolean everyFactorHasAVariable(double[][] pattern) {
        double largest =
                Arrays.stream(pattern).mapToDouble(Vectors::maxAbs).max().orElseThrow();
        double salient = Math.min(Loadings.SALIENT, largest / 2);
        return Arrays.stream(pattern)
                        .filter(row -> Vectors.maxAbs(row) >= salient)
                        .mapToInt(row -> Vectors.indexOfLargest(Vectors.map(row, Math::abs)))
                        .distinct()
                        .count()
                == Matrices.columns(pattern);
    }

    /** Why there is no factor. */
    public String none(Dataset data) {
        if (most(data) == 0) {
            return TOO_FEW_VARIABLES;
        }
        return cited.filter(rule -> parallel.count() > 0)
                .map(rule -> rule.title() + " finds no common factor.")
                .orElse(
                        "There is no common factor: the variables correlate no more than independent ones do by chance.");
    }

    public List<Diagnostic> notes(Dataset data) {
        List<Diagnostic> notes = new ArrayList<>();
        if (factors == 0) {
            notes.add(Diagnostic.warning("no-factor", none(data)));
        }
        boolean close = cited.map(RuleCount::close).orElse(basis == Basis.PARALLEL_ANALYSIS && parallel.close());
        if (runnerUp.isPresent() || (close && most(data) > 0)) {
            String advice = runnerUp.isPresent()
                    ? runnerUp.getAsInt() + " scored nearly as well as " + found + ". Compare the two solutions."
                    : "a neighbouring number did nearly as well. Compare the solutions with one factor more and one fewer.";
            notes.add(Diagnostic.note("close-call", "The number of factors is a close call: " + advice)
                    .withOption("factors"));
        }
        return notes;
    }
}
