package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.text.Words;
import org.truefactor.model.ModelInfo;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * One finished factor analysis: the model, and the working from which its report is made.
 *
 * @param count how the number of factors was chosen; empty if the user gave it
 */
record FactorFit(
        Study study,
        Optional<FactorCount> count,
        Supplier<ParallelAnalysis> parallel,
        Solution solution,
        Rotated rotated,
        FactorModel model) {
    static FactorFit of(Study study) {
        Plan plan = study.plan();
        Supplier<ParallelAnalysis> parallel = new Lazy<>(() -> FactorCount.parallel(study));
        Optional<Integer> given = plan.settings().find(FactorAnalysis.FACTORS);
        given.ifPresent(k -> requireIdentified(study, k));
        Optional<FactorCount> count =
                given.isPresent() ? Optional.empty() : Optional.of(FactorCount.choose(study, parallel.get()));
        Solution solution =
                study.extract(given.orElseGet(() -> count.orElseThrow().factors()));
        requireEveryFactorUsed(solution);
        Rotated rotated = plan.rotator().rotate(Rotated.conventional(solution.loadings()));

        List<Diagnostic> notes = new ArrayList<>(study.data().notes());
        notes.addAll(study.correlated().notes());
        count.ifPresent(chosen -> notes.addAll(chosen.notes(study)));
        notes.addAll(FactorNotes.of(study, solution, rotated));
        boolean converged = solution.converged() && rotated.search().converged();
        ModelInfo info = new ModelInfo(
                FactorAnalysis.METHOD.key(),
                study.data().schema(),
                plan.settings().texts(),
                study.data().n(),
                converged,
                notes);
        FactorScores scores = FactorScores.of(study, solution, rotated);
        FactorModel model = new FactorModel(
                info,
                study.data().hasMeans(),
                solution.means(),
                solution.units(),
                rotated,
                solution.uniquenesses(),
                scores);
        return new FactorFit(study, count, parallel, solution, rotated, model);
    }

    private static void requireIdentified(Study study, int k) {
        int most = study.mostFactors();
        if (k > most) {
            if (most == 0) {
                throw new Refusal(FactorCount.none(study));
            }
            long rows = study.data().weights().count();
            String limit = most == rows - 2
                    ? Words.count((double) rows, "row")
                    : Words.count(study.data().schema().size(), "variable");
            throw new Refusal(limit + " can identify at most " + Words.count(most, "factor") + ", not " + k
                    + ". Set 'factors' to " + most + (most > 1 ? " or fewer." : "."));
        }
    }

    private static void requireEveryFactorUsed(Solution solution) {
        long used = Arrays.stream(Matrices.transpose(solution.loadings()))
                .filter(column -> Vectors.maxAbs(column) > 1e-5)
                .count();
        if (used < solution.factors()) {
            throw new Refusal(
                    used == 0
                            ? "The variables do not correlate, so there is no factor to extract."
                            : "These correlations hold only " + Words.count((double) used, "factor")
                                    + ": no variable loads on any more. Set 'factors' to " + used + ".");
        }
    }
}
