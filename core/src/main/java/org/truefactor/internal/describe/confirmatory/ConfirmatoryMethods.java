package org.truefactor.internal.describe.confirmatory;

import java.util.List;
import java.util.stream.Collectors;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.factor.Extraction;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.describe.DataText;
import org.truefactor.internal.describe.FitText;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.statistics.StandardErrors;
import org.truefactor.syntax.ModelSyntax;
import org.truefactor.syntax.Statement;

/** The choices that decided a confirmatory analysis's numbers, as a list and as a paragraph for a paper. */
record ConfirmatoryMethods(ConfirmatoryResult result, CorrelationEstimate correlations, Settings settings) {
    Block facts() {
        return new Block.Facts(
                "",
                List.of(
                        new Block.Fact("Data", data()),
                        new Block.Fact("Gaps", gaps()),
                        new Block.Fact("Estimator", estimator()),
                        new Block.Fact("Errors", errors()),
                        new Block.Fact("Test", test()),
                        new Block.Fact(
                                "Scale",
                                "factor variances of 1 unless the model says otherwise; each factor's loadings sum to a positive number where its sign is free"),
                        new Block.Fact(
                                "Scores",
                                ordinal()
                                        ? "the posterior mode of the factors given the ordered answers"
                                        : "the regression method")));
    }

    String paragraph() {
        return result.exploration()
                        .map(explored ->
                                "We split the rows at random, ran an exploratory factor analysis of one half (n = "
                                        + Words.number(explored.model().info().rows())
                                        + "), gave each variable to the factor on which it loaded most if that was at least "
                                        + Loadings.SALIENT + ", and tested this model on the other half. ")
                        .orElse("")
                + "We fitted a confirmatory model with "
                + Words.count(result.model().dimensions(), "factor") + " to " + data() + " by " + estimator()
                + ", with factor variances fixed at 1 where the model set no other scale. "
                + (correlations.data().incompleteRows() > 0 ? "Missing values were handled by " + gaps() + ". " : "")
                + (withErrors() ? "Standard errors were " + errors() + ". " : "")
                + "Fit was judged by " + test() + ", RMSEA, CFI, TLI and SRMR."
                + (result.invariance().isEmpty() ? "" : invariance())
                + (result.model().info().converged() && !result.model().admissible()
                        ? " The solution was improper."
                        : "");
    }

    private String invariance() {
        return " Measurement invariance across "
                + Words.count(result.invariance().get(0).groups().size(), "group") + " of "
                + settings.get(ConfirmatoryAnalysis.GROUP) + " was tested in "
                + Words.list(result.invariance().stream()
                        .map(model -> model.level().key())
                        .toList()) + " models"
                + (ordinal() ? ", identified as by Wu and Estabrook (2016) in the theta parameterisation" : "")
                + ", with "
                + (!result.robust()
                        ? "likelihood-ratio tests"
                        : likelihood()
                                ? "Satorra and Bentler's (2001) scaled difference tests"
                                : "Satorra's (2000) scaled and shifted difference tests")
                + (likelihood() ? " and changes in CFI and RMSEA." : " and their RMSEA.")
                + (partial().isEmpty()
                        ? ""
                        : " These parameters could differ between the groups: "
                                + partial().stream().map(Statement::text).collect(Collectors.joining("; ")) + ".");
    }

    List<Statement> partial() {
        return ModelSyntax.parameters(settings.get(ConfirmatoryAnalysis.PARTIAL), ConfirmatoryAnalysis.PARTIAL.name());
    }

    boolean likelihood() {
        return result.extraction() == Extraction.ML;
    }

    boolean ordinal() {
        return !correlations.margins().isEmpty();
    }

    boolean withErrors() {
        return settings.get(ConfirmatoryAnalysis.ERRORS) != StandardErrors.NONE;
    }

    String correction() {
        return FitText.correction(likelihood(), result.extraction() == Extraction.DWLS);
    }

    private String data() {
        return (correlations.data().hasMeans() ? "" : "the supplied matrix of ") + DataText.size(correlations.data());
    }

    private String gaps() {
        return DataText.gaps(
                correlations.data(), likelihood() ? "full-information maximum likelihood" : "pairwise deletion");
    }

    private String estimator() {
        return (result.extraction() == Extraction.MINRES
                        ? "unweighted least squares"
                        : result.extraction().title())
                + (!ordinal()
                        ? ""
                        : correlations.margins().stream().allMatch(Margin::isOrdinal)
                                ? " on polychoric correlations"
                                : " on polychoric and polyserial correlations");
    }

    private String errors() {
        return !withErrors()
                ? "none"
                : result.robust()
                        ? "robust (sandwich)"
                        : "from the " + (correlations.data().hasGaps() ? "observed" : "expected") + " information";
    }

    private String test() {
        return result.robust() ? correction() : "the likelihood-ratio test";
    }
}
