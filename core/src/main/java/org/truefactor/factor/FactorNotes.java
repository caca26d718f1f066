package org.truefactor.factor;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.data.Schema;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.text.Diagnostic;

/** What a user should know about an extraction and its rotation. */
final class FactorNotes {
    private static final int MANY_AT_BOUND = 5;

    private FactorNotes() {}

    static List<Diagnostic> of(Study study, Solution solution, Rotated rotated) {
        List<Diagnostic> notes = new ArrayList<>();
        Dataset data = study.data();
        int p = data.schema().size();
        boolean full = study.testable() && data.hasGaps();
        if (full) {
            notes.add(
                    Diagnostic.note(
                            "full-information",
                            Words.count((double) data.incompleteRows(), "row")
                                    + " with gaps stayed in the analysis: full-information likelihood uses every observed cell."));
        }
        boolean defaulted = study.plan().settings().get(FactorAnalysis.EXTRACTION) == Extraction.AUTO
                && study.extraction() == Extraction.MINRES;
        if (!full && study.sample().indefinite()) {
            notes.add(Diagnostic.warning(
                    "not-positive-definite",
                    "The correlation matrix is not positive definite: its least eigenvalue is "
                            + Words.number(study.sample().spectrum().values(p)[p - 1])
                            + ". It was factored as it is, by "
                            + study.extraction().title()
                            + ", which does not need it to be."));
        } else if (defaulted) {
            notes.add(Diagnostic.note(
                    "extraction", "Polychoric correlations have no normal likelihood, so the extraction is minres."));
        }
        if (data.wide() || data.n() < 50) {
            notes.add(Diagnostic.warning(
                    "few-rows",
                    "There are only " + Words.count(data.n(), "row") + " for " + Words.count(p, "variable")
                            + ", so each loading is uncertain by about " + Words.fixed(1 / Math.sqrt(data.n()), 2)
                            + "."));
        }
        heywood(study, solution).ifPresent(notes::add);
        weak(rotated.pattern()).ifPresent(notes::add);
        if (solution.factors() > 0 && Solution.freedom(p, solution.factors()) == 0) {
            notes.add(Diagnostic.note(
                    "just-identified", "The model has no degrees of freedom, so its fit cannot be tested."));
        }
        if (!solution.converged()) {
            notes.add(
                    Diagnostic.warning(
                            "not-converged",
                            "The extraction did not converge, so these numbers are not the solution. Ask for fewer factors, or leave out variables with many gaps."));
        }
        if (!rotated.search().converged()) {
            notes.add(Diagnostic.warning(
                    "rotation-not-converged",
                    "The rotation did not converge. Ask for fewer factors, or another rotation."));
        } else if (rotated.search().starts() > 10 && rotated.search().atBest() == 1) {
            notes.add(Diagnostic.warning(
                    "rotation-local",
                    "Only 1 of " + rotated.search().starts()
                            + " starts reached the best rotation, so a better one may exist. Raise 'starts'."));
        }
        return notes;
    }

    private static Optional<Diagnostic> weak(double[][] pattern) {
        double[][] columns = Matrices.transpose(pattern);
        Schema factors = Schema.of(FactorModel.columns(columns.length));
        int[] weak = factors.where(f -> Arrays.stream(columns[f])
                        .filter(l -> Math.abs(l) >= Loadings.SALIENT)
                        .count()
                < 2);
        return weak.length == 0
                ? Optional.empty()
                : Optional.of(Diagnostic.note(
                        "weak-factor",
                        "Fewer than two variables load " + Loadings.SALIENT + " or more on " + factors.listed(weak)
                                + ". Such a factor is poorly determined, and often one too many."));
    }

    private static Optional<Diagnostic> heywood(Study study, Solution solution) {
        double bound = study.plan().bound();
        int[] cases = solution.atBound(bound);
        String names = study.data().schema().listed(cases);
        if (cases.length >= MANY_AT_BOUND && cases.length > solution.factors()) {
            return Optional.of(
                    Diagnostic.warning(
                            "heywood-many",
                            cases.length + " uniquenesses are at the bound of " + Words.number(bound) + " (" + names
                                    + "), so the bound drives the fit. Data with so little noise, such as spectra, suit PPCA better."));
        }
        return cases.length == 0
                ? Optional.empty()
                : Optional.of(
                        Diagnostic.warning(
                                "heywood",
                                "Heywood case: the uniqueness of " + names + " is at its bound of "
                                        + Words.number(bound)
                                        + ", as if free of error. That often means too many factors, too few rows, or a factor with only one or two variables."));
    }
}
