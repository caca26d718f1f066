package org.truefactor.internal.assess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.truefactor.data.Schema;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.statistics.FitIndices;
import org.truefactor.text.Diagnostic;

/** What a user should know about an extraction and its rotation. */
public final class SolutionChecks {
    private static final int MANY_AT_BOUND = 5;

    private SolutionChecks() {}

    public static List<Diagnostic> of(FactorFit fit, List<String> factors) {
        List<Diagnostic> notes = new ArrayList<>();
        Dataset data = fit.data();
        Solution solution = fit.solution();
        Rotated rotated = fit.rotated();
        int p = data.schema().size();
        if (data.wide() || data.n() < 50) {
            notes.add(Diagnostic.warning(
                    "few-rows",
                    "There are only " + Words.count(data.n(), "row") + " for " + Words.count(p, "variable")
                            + ", so each loading is uncertain by about " + Words.fixed(1 / Math.sqrt(data.n()), 2)
                            + "."));
        }
        heywood(data.schema(), solution, fit.bound()).ifPresent(notes::add);
        weak(rotated.pattern(), Schema.numeric(factors)).ifPresent(notes::add);
        binary(fit).ifPresent(notes::add);
        if (solution.factors() > 0 && FitIndices.degreesOfFreedom(p, solution.factors()) == 0) {
            notes.add(Diagnostic.note(
                    "just-identified", "The model has no degrees of freedom, so its fit cannot be tested."));
        }
        if (!solution.converged()) {
            notes.add(
                    Diagnostic.warning(
                            "not-converged",
                            "The extraction did not converge, so these numbers are not the solution. Ask for fewer factors, or leave out variables with many gaps."));
        }
        notes.addAll(rotated.search().notes());
        return notes;
    }

    private static Optional<Diagnostic> weak(double[][] pattern, Schema factors) {
        double[][] columns = Matrices.transpose(pattern);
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

    /** Phi coefficients depend on how often each item is endorsed (Ferguson 1941). */
    private static Optional<Diagnostic> binary(FactorFit fit) {
        Schema schema = fit.data().schema();
        int[] binary = schema.where(j -> schema.info(j)
                .range()
                .filter(seen -> seen.whole() && seen.most() - seen.least() == 1)
                .isPresent());
        if (binary.length < 2 || fit.correlations().kind() == CorrelationEstimate.Kind.POLYCHORIC) {
            return Optional.empty();
        }
        String message = binary.length
                + " variables have only two values. Their plain correlations understate the loadings, and can make factors of items that are merely alike in difficulty. For tetrachoric correlations, set 'correlation' to polychoric.";
        return Optional.of(Diagnostic.note("binary-items", message)
                .withColumns(schema.namesAt(binary))
                .withOption("correlation"));
    }

    private static Optional<Diagnostic> heywood(Schema schema, Solution solution, double bound) {
        int[] cases = solution.atBound(bound);
        if (cases.length == 0) {
            return Optional.empty();
        }
        String names = schema.listed(cases);
        Diagnostic warning = cases.length >= MANY_AT_BOUND && cases.length > solution.factors()
                ? Diagnostic.warning(
                        "heywood-many",
                        cases.length + " uniquenesses are at the bound of " + Words.number(bound) + " (" + names
                                + "), so the bound drives the fit. Data with so little noise, such as spectra, suit PPCA better.")
                : Diagnostic.warning(
                        "heywood",
                        "Heywood case: the uniqueness of " + names + " is at its bound of " + Words.number(bound)
                                + ", as if free of error. That often means too many factors, too few rows, or a factor with only one or two variables.");
        return Optional.of(warning.withColumns(schema.select(cases).names()));
    }
}
