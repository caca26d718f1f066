package org.truefactor.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.dimension.ParallelAnalysis;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Words;

/**
 * The default number of factors. Parallel analysis merges strongly correlated factors, so factors are added to its
 * count while the fit is poor and each one clearly helps.
 *
 * @param first the fit at parallel analysis's count, where factors were added to it
 */
record FactorCount(int factors, ParallelAnalysis parallel, Optional<FitIndices> first, Optional<FitIndices> last) {
    private static final double POOR_RMSEA = 0.08;
    private static final double CLEAR_DROP = 0.01;

    static ParallelAnalysis parallel(Study study) {
        Sample sample = study.sample();
        Plan plan = study.plan();
        return ParallelAnalysis.of(
                sample.spectrum(),
                sample.covariance().mostRank(),
                study.correlated().chance().get(),
                plan.settings().get(ParallelAnalysis.DRAWS),
                plan.seed());
    }

    static FactorCount choose(Study study, ParallelAnalysis parallel) {
        int start = Math.min(parallel.count(), study.mostFactors());
        Study judge = Correlated.wide(study.data()) ? study : study.normalTheory();
        Optional<FitIndices> first = FitIndices.of(judge, start);
        Optional<FitIndices> last = first;
        int k = start;
        while (k < study.mostFactors() && last.isPresent() && last.get().rmsea() > POOR_RMSEA) {
            Optional<FitIndices> next = FitIndices.of(judge, k + 1);
            if (next.isEmpty() || !helps(last.get(), next.get())) {
                break;
            }
            last = next;
            k++;
        }
        return new FactorCount(k, parallel, k > start ? first : Optional.empty(), last);
    }

    /** A model with no degree of freedom fits exactly, so its RMSEA counts as 0. */
    private static boolean helps(FitIndices now, FitIndices next) {
        return next.relativeBic() < now.relativeBic() && (next.df() > 0 ? next.rmsea() : 0) <= now.rmsea() - CLEAR_DROP;
    }

    /** How the number was chosen, as a sentence without its full stop. */
    String account() {
        String found = "Parallel analysis found " + Words.count(parallel.count(), "factor");
        if (first.isPresent() && last.isPresent()) {
            return found + ", which fit poorly (RMSEA "
                    + Words.fixed(first.get().rmsea(), 3) + "), so factors were added while BIC and RMSEA fell, to "
                    + factors
                    + (last.get().df() > 0 ? " (RMSEA " + Words.fixed(last.get().rmsea(), 3) + ")" : "");
        }
        return factors < parallel.count() ? found + ", but these variables identify at most " + factors : found;
    }

    /** Why there is no factor. */
    static String none(Study study) {
        return study.mostFactors() == 0
                ? "No factor can be identified from fewer than 3 variables. Add variables, or use PCA."
                : "There is no common factor: the variables correlate no more than independent ones do by chance.";
    }

    List<Diagnostic> notes(Study study) {
        List<Diagnostic> notes = new ArrayList<>();
        if (factors == 0) {
            notes.add(Diagnostic.warning("no-factor", none(study)));
        } else if (factors != parallel.count()) {
            notes.add(Diagnostic.note("factor-count", account() + "."));
        }
        if (parallel.close() && factors == parallel.count() && study.mostFactors() > 0) {
            notes.add(
                    Diagnostic.note(
                            "close-call",
                            "The number of factors is a close call: an eigenvalue lies near the line of chance. Compare the solutions with one factor more and one fewer."));
        }
        return notes;
    }
}
