package org.truefactor.factor;

import java.util.List;
import org.truefactor.internal.correlate.Margin;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.result.Section;

/** The choices that decided a factor analysis's numbers, as a list and as a paragraph for a paper. */
record Conventions(FactorFit fit) {
    Section section() {
        return Section.of(
                "Conventions",
                new Block.Facts(
                        "",
                        List.of(
                                new Block.Fact("Data", data()),
                                new Block.Fact("Correlations", correlations()),
                                new Block.Fact("Gaps", gaps()),
                                new Block.Fact("Number of factors", count()),
                                new Block.Fact("Extraction", extraction()),
                                new Block.Fact("Rotation", rotation()),
                                new Block.Fact("Scores", fit.model().scoreRule().description()),
                                new Block.Fact(
                                        "Metric",
                                        "standardised variables, divisor " + (plan().spss() ? "n - 1" : "n")
                                                + "; factors by variance explained, each with loadings that sum to a positive number"))));
    }

    String paragraph() {
        boolean any = fit.solution().factors() > 0;
        return "We ran an exploratory factor analysis of the " + correlations() + " correlations of " + data()
                + ", with extraction by " + extraction() + ". "
                + (fit.study().data().incompleteRows() > 0 ? "Missing values were handled by " + gaps() + ". " : "")
                + count() + "."
                + (any ? " The rotation was " + rotation() + "." : "")
                + (any && fit.study().data().hasMeans()
                        ? " Factor scores were estimated by "
                                + fit.model().scoreRule().description() + "."
                        : "");
    }

    private Plan plan() {
        return fit.study().plan();
    }

    private String data() {
        Dataset data = fit.study().data();
        String rows = data.weights().whole()
                ? Words.count(data.n(), "row")
                : Words.count((double) data.weights().count(), "weighted row") + " (effective n "
                        + Words.number(data.n()) + ")";
        return Words.count(data.schema().size(), "variable") + " in " + rows;
    }

    private String correlations() {
        if (!fit.study().data().hasMeans()) {
            return "supplied";
        }
        return switch (plan().correlation()) {
            case PEARSON -> "Pearson";
            case SPEARMAN -> "Spearman";
            case POLYCHORIC ->
                fit.study().correlated().margins().stream().allMatch(Margin::isOrdinal)
                        ? "two-step polychoric"
                        : "two-step polychoric and polyserial";
        };
    }

    private String gaps() {
        long incomplete = fit.study().data().incompleteRows();
        if (incomplete == 0) {
            return "none";
        }
        String rows = " (" + Words.count((double) incomplete, "row") + " with gaps)";
        return switch (plan().missing()) {
            case LISTWISE -> "listwise deletion" + rows;
            case PAIRWISE -> "pairwise deletion" + rows;
            case AUTO, FIML ->
                (fit.study().extraction() == Extraction.ML
                                ? "full-information maximum likelihood"
                                : "the full-information (EM) covariance matrix")
                        + rows;
        };
    }

    private String count() {
        return fit.count()
                .map(count -> count.account() + ". Parallel analysis used the 95th percentile of "
                        + plan().settings().get(ParallelAnalysis.DRAWS) + " random draws")
                .orElse("The number of factors, " + fit.solution().factors() + ", was set in advance");
    }

    private String extraction() {
        return fit.study().extraction().title() + (plan().spss() ? " under SPSS's conventions" : "")
                + " (uniquenesses of at least " + Words.number(plan().bound()) + ")";
    }

    private String rotation() {
        Rotated.Search search = fit.rotated().search();
        return search.starts() == 0
                ? "none"
                : plan().rotator().description() + "; " + search.atBest() + " of "
                        + Words.count(search.starts(), "start") + " reached the best solution";
    }
}
