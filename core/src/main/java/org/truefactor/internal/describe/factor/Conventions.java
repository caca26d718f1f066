package org.truefactor.internal.describe.factor;

import java.util.List;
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
                        new Block.Fact(
                                "Metric",
                                "standardised variables, divisor " + (spss() ? "n - 1" : "n")
                                        + "; factors by variance explained, each with loadings that sum to a positive number")));
    }

    String paragraph() {
        boolean any = fit.solution().factors() > 0;
        return "We ran an exploratory factor analysis of the " + correlations() + " correlations of " + data()
                + ", with extraction by " + extraction() + ". "
                + (fit.data().incompleteRows() > 0 ? "Missing values were handled by " + gaps() + ". " : "")
                + count() + "."
                + (any ? " The rotation was " + rotation() + "." : "")
                + (any && fit.data().hasMeans()
                        ? " Factor scores were estimated by " + result.model().scoringMethod() + "."
                        : "");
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
            case POLYCHORIC ->
                fit.correlations().margins().stream().allMatch(Margin::isOrdinal)
                        ? "two-step polychoric"
                        : "two-step polychoric and polyserial";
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
