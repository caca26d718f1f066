package org.truefactor.internal.describe.factor;

import java.util.List;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorResult;
import org.truefactor.factor.Preset;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.describe.DataText;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.text.Diagnostic;

/** The choices that decided a factor analysis's numbers, as a list and as a paragraph for a paper. */
record Conventions(FactorResult result, FactorFit fit, Settings settings) {
    Block facts() {
        return new Block.Facts(
                "",
                List.of(
                        new Block.Fact("Data", data()),
                        new Block.Fact("Correlations", correlations()),
                        new Block.Fact("Gaps", gaps()),
                        new Block.Fact("Number of factors", count()),
                        new Block.Fact("Extraction", extraction()),
                        new Block.Fact("Rotation", rotation()),
                        new Block.Fact("Scores", result.model().scoringMethod()),
                        new Block.Fact("Metric", "standardised variables, divisor " + (spss() ? "n - 1" : "n")),
                        new Block.Fact("Order and sign", fit.rotator().order())));
    }

    String paragraph() {
        StringBuilder text = new StringBuilder("We ran an exploratory factor analysis of the " + correlations()
                + " correlations of " + data() + ", with extraction by " + extraction() + ". ");
        if (fit.data().incompleteRows() > 0) {
            text.append("Missing values were handled by " + gaps() + ". ");
        }
        text.append(count() + ".");
        if (fit.solution().factors() > 1) {
            text.append(
                    fit.rotated().search().starts() == 0
                            ? " The factors were not rotated."
                            : " The rotation was " + rotation() + ".");
        }
        text.append(fit.rotator().flips());
        if (fit.solution().factors() > 0 && fit.data().hasMeans()) {
            text.append(" Factor scores were estimated by " + result.model().scoringMethod() + ".");
        }
        result.model().info().diagnostics().forEach(note -> text.append(sentence(note)));
        result.hierarchy()
                .filter(found -> found.secondOrder().length > 0)
                .ifPresent(
                        found -> text.append(
                                " One second-order factor was extracted from the factors' correlations, and omega hierarchical was computed from the Schmid-Leiman transformation."));
        if (!settings.get(TableOptions.GROUP).isEmpty() && fit.solution().factors() > 0) {
            text.append(" The analysis was repeated in each group of " + settings.get(TableOptions.GROUP)
                    + ", and the matched factors were compared by Tucker's congruence.");
        }
        result.bootstrap()
                .ifPresent(found -> text.append(" The 95% intervals are percentiles of " + found.used()
                        + (found.used() < found.drawn() ? " converged out of " + found.drawn() : "")
                        + " bootstrap resamples, each rotated and aligned with the solution."));
        return text.toString();
    }

    /** What a diagnostic that shaped the numbers adds to the paragraph. */
    private String sentence(Diagnostic note) {
        return switch (note.code()) {
            case "heywood", "heywood-many" ->
                " The uniqueness of " + Words.list(note.columns()) + " was held at its bound (a Heywood case).";
            case "not-positive-definite" -> " The correlation matrix was not positive definite, and was not smoothed.";
            case "empty-cell" -> " Half a row was moved into each empty cell of a 2 by 2 table, keeping its margins.";
            case "perfect-pair" -> " Polychoric correlations were limited to 0.999 in size.";
            case "skip-logic" ->
                " The correlations of items that some respondents were routed past were corrected for that selection.";
            case "unobserved-pairs" ->
                " Some pairs of variables were never observed together; the model implies their correlations.";
            case "regression-scores" -> " " + note.message();
            default -> "";
        };
    }

    private boolean spss() {
        return settings.get(FactorAnalysis.PRESET) == Preset.SPSS;
    }

    private String data() {
        return DataText.size(fit.data());
    }

    private String correlations() {
        if (!fit.data().hasMeans()) {
            return "supplied";
        }
        return switch (settings.get(FactorAnalysis.CORRELATION)) {
            case PEARSON -> "Pearson";
            case SPEARMAN -> "Spearman";
            case POLYCHORIC -> {
                List<Margin> margins = fit.correlations().margins();
                boolean binary = margins.stream().allMatch(margin -> margin.thresholds().length < 2);
                yield "two-step " + (binary ? "tetrachoric" : "polychoric")
                        + (margins.stream().allMatch(Margin::isOrdinal)
                                ? ""
                                : binary ? " and biserial" : " and polyserial");
            }
        };
    }

    private String gaps() {
        return DataText.gaps(
                fit.data(),
                !fit.correlations().kind().normalTheory()
                        ? "pairwise deletion"
                        : result.extraction() == Extraction.ML
                                ? "full-information maximum likelihood"
                                : "the full-information (EM) covariance matrix");
    }

    private String count() {
        return fit.count()
                .map(count -> CountSection.method(count, settings.get(ParallelAnalysis.DRAWS)))
                .orElse("The number of factors, " + fit.solution().factors() + ", was set in advance");
    }

    private String extraction() {
        return result.extraction().title() + (spss() ? " under SPSS's conventions" : "") + " (uniquenesses of at least "
                + Words.number(fit.bound()) + ")";
    }

    private String rotation() {
        Rotated.Search search = fit.rotated().search();
        return search.starts() == 0
                ? "none"
                : fit.rotator().description() + "; " + search.atBest() + " of " + Words.count(search.starts(), "start")
                        + " reached the best solution";
    }
}
