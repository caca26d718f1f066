package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Residuals;
import org.truefactor.text.Fields;

/** The parts of a report that judge the data and the fit: indices, adequacy and residuals. */
final class FitSections {
    private static final String FIT = "Fit and adequacy";
    private static final String RESIDUALS = "Residual correlations";
    private static final int MOST_IN_MATRIX = 30;
    private static final int MOST_IN_JSON = 200;
    private static final List<String> KMO_GRADES =
            List.of("unacceptable", "miserable", "mediocre", "middling", "meritorious", "marvellous");

    private final FactorResult result;
    private final ReportDraft draft;
    private final List<Block.Fact> facts = new ArrayList<>();
    private final Fields.Builder fit = Fields.builder();
    private final Fields.Builder adequacy = Fields.builder();

    FitSections(FactorResult result, ReportDraft draft) {
        this.result = result;
        this.draft = draft;
    }

    void add() {
        Optional<FitIndices> indices = draft.ifValid(result::fitIndices);
        Optional<Residuals> residuals = draft.ifValid(result::residuals);
        indices.ifPresent(this::addTest);
        residuals.ifPresent(left -> addNumber(fit, "srmr", "SRMR", left.srmr(), 3));
        addNumber(draft.json(), "logLikelihood", "Log-likelihood", result.logLikelihood(), 2);
        addNumber(fit, "bic", "BIC", result.bic(), 2);
        draft.ifValid(result::adequacy).ifPresent(this::addKmo);
        indices.ifPresent(this::addSphericity);
        if (!facts.isEmpty()) {
            draft.add(FIT, new Block.Facts("", facts));
        }
        if (indices.isPresent() && result.extraction() != Extraction.ML) {
            draft.add(
                    FIT,
                    new Block.Note(
                            "Chi-square and its indices come from the maximum-likelihood fit of as many factors, since only that has the chi-square distribution."));
        }
        putUnlessEmpty("fit", fit.build());
        putUnlessEmpty("adequacy", adequacy.build());
        residuals.ifPresent(this::addResiduals);
    }

    private void addTest(FitIndices test) {
        double lower = test.rmseaLimit(0.95);
        double upper = test.rmseaLimit(0.05);
        fit.put("chiSquare", test.chiSquare())
                .put("df", Math.round(test.df()))
                .put("pValue", test.pValue())
                .put("rmsea", test.rmsea())
                .put("rmseaLower", lower)
                .put("rmseaUpper", upper);
        facts.add(new Block.Fact("Chi-square", test(test.chiSquare(), test.df(), test.pValue())));
        String rmsea = Words.fixed(test.rmsea(), 3);
        if (test.df() > 0) {
            String interval = Words.fixed(lower, 3) + " to " + Words.fixed(upper, 3);
            facts.add(new Block.Fact("RMSEA", rmsea + " (90% interval " + interval + ")"));
        }
        addNumber(fit, "tli", "TLI", test.tli(), 3);
        addNumber(fit, "cfi", "CFI", test.cfi(), 3);
        addNumber(fit, "relativeBic", "BIC less the unrestricted model's", test.relativeBic(), 2);
        if (test.df() > 0 && result.model().dimensions() > 0) {
            draft.finding("The fit is " + (test.rmsea() <= 0.05 ? "close" : test.rmsea() <= 0.08 ? "fair" : "poor")
                    + " (RMSEA " + rmsea + (Double.isNaN(test.tli()) ? "" : ", TLI " + Words.fixed(test.tli(), 3))
                    + ").");
        }
    }

    private void addKmo(Adequacy kmo) {
        adequacy.put("kmo", kmo.overall()).put("itemKmo", kmo.items());
        String grade = KMO_GRADES.get(Math.max(0, Math.min(5, (int) (10 * kmo.overall()) - 4)));
        facts.add(new Block.Fact("KMO", Words.fixed(kmo.overall(), 3) + " (" + grade + ", in Kaiser's words)"));
        draft.finding("The data " + (kmo.overall() >= 0.6 ? "suit" : "are ill suited to") + " factor analysis (KMO "
                + Words.fixed(kmo.overall(), 2) + ").");
    }

    private void addSphericity(FitIndices test) {
        adequacy.put("bartlettChiSquare", test.nullChiSquare())
                .put("bartlettDf", Math.round(test.nullDf()))
                .put("bartlettPValue", test.nullPValue());
        String words = test(test.nullChiSquare(), test.nullDf(), test.nullPValue());
        facts.add(new Block.Fact("Bartlett's test of no correlation", words));
    }

    private void addResiduals(Residuals left) {
        List<String> names = result.model().info().variables().names();
        double[][] matrix = left.matrix();
        if (names.size() <= MOST_IN_JSON) {
            draft.json().put("correlations", result.correlations()).put("residualCorrelations", matrix);
        }
        if (result.model().dimensions() == 0) {
            return;
        }
        List<int[]> largest = left.largest(5);
        List<String> pairs = largest.stream()
                .map(pair -> names.get(pair[0]) + " with " + names.get(pair[1]))
                .toList();
        double[][] sizes = Matrices.of(pairs.size(), 1, (i, c) -> matrix[largest.get(i)[0]][largest.get(i)[1]]);
        String all = Words.count(FitIndices.degreesOfFreedom(names.size(), 0), "pair");
        draft.add(
                RESIDUALS,
                new Block.Note("Observed less implied. " + left.notable() + " of " + all + " lie beyond "
                        + Residuals.NOTABLE + "."),
                new Block.Grid(
                        "Largest residuals", "Pair", pairs, List.of("Residual"), sizes, Block.Style.CORRELATION));
        if (names.size() <= MOST_IN_MATRIX) {
            int last = names.size() - 1;
            double[][] lower = Matrices.of(last, last, (i, j) -> j <= i ? matrix[i + 1][j] : Double.NaN);
            List<String> rows = names.subList(1, last + 1);
            draft.add(
                    RESIDUALS,
                    new Block.Grid(
                            "All residuals", "Variable", rows, names.subList(0, last), lower, Block.Style.CORRELATION));
        }
    }

    private void putUnlessEmpty(String key, Fields value) {
        if (!value.entries().isEmpty()) {
            draft.json().put(key, value);
        }
    }

    private void addNumber(Fields.Builder json, String key, String label, double value, int decimals) {
        json.put(key, value);
        if (!Double.isNaN(value)) {
            facts.add(Block.Fact.of(label, value, decimals));
        }
    }

    private static String test(double chiSquare, double df, double p) {
        return Words.fixed(chiSquare, 2) + " on " + Words.number(df) + " df" + (df > 0 ? ", " + Words.pValue(p) : "");
    }
}
