package org.truefactor.internal.describe.factor;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.assess.Inference;
import org.truefactor.internal.describe.FitText;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Block;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Residuals;
import org.truefactor.text.Fields;

/** The parts of a report that judge the data and the fit: indices, adequacy and residuals. */
final class FitSections {
    private static final String FIT = "Fit and adequacy";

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

    void add(Inference inference) {
        Optional<FitIndices> scaled = InferenceSections.scaled(result, inference, draft);
        // Where a corrected test stands in for the normal-theory one, its absence needs no reason.
        Optional<FitIndices> indices = (scaled.isPresent() ? new ReportDraft() : draft).ifValid(result::fitIndices);
        scaled.or(() -> indices)
                .filter(test -> test.df() > 0 && result.model().dimensions() > 0)
                .ifPresent(test -> draft.finding(FitText.verdict(test)));
        scaled.ifPresent(test ->
                draft.add(FIT, new Block.Facts("By " + InferenceSections.correction(result), FitText.facts(test))));
        if (scaled.isPresent() && result.extraction() != Extraction.ML) {
            draft.add(FIT, new Block.Note(FitText.caution(inference.sampled())));
        }
        Optional<Residuals> residuals = draft.ifValid(result::residuals);
        indices.ifPresent(this::addTest);
        residuals.ifPresent(left -> addNumber(fit, "srmr", "SRMR", left.srmr(), 3));
        addNumber(draft.json(), "logLikelihood", "Log-likelihood", result.logLikelihood(), 2);
        addNumber(fit, "bic", "BIC", result.bic(), 2);
        draft.ifValid(result::adequacy).ifPresent(this::addKmo);
        indices.ifPresent(this::addSphericity);
        if (!facts.isEmpty()) {
            draft.add(FIT, new Block.Facts(scaled.isPresent() ? "Uncorrected" : "", facts));
        }
        if (indices.isPresent() && result.extraction() != Extraction.ML) {
            draft.add(
                    FIT,
                    new Block.Note(
                            "The uncorrected chi-square and its indices come from the maximum-likelihood fit of as many factors, since only that has the chi-square distribution."));
        }
        scaled.ifPresent(test -> fit.put("scaled", FitText.fields(test).build()));
        putUnlessEmpty("fit", fit.build());
        putUnlessEmpty("adequacy", adequacy.build());
        residuals.ifPresent(this::addResiduals);
    }

    private void addTest(FitIndices test) {
        fit.putAll(FitText.fields(test).build());
        facts.addAll(FitText.facts(test));
        addNumber(fit, "relativeBic", "BIC less the unrestricted model's", test.relativeBic(), 2);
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
        String words = FitText.chiSquare(test.nullChiSquare(), test.nullDf(), test.nullPValue());
        facts.add(new Block.Fact("Bartlett's test of no correlation", words));
    }

    private void addResiduals(Residuals left) {
        List<String> names = result.model().info().variables().names();
        double[][] matrix = left.matrix();
        if (names.size() <= MOST_IN_JSON) {
            draft.json().put("correlations", result.correlations()).put("residualCorrelations", matrix);
        }
        if (result.model().dimensions() > 0) {
            FitText.addResiduals(draft, names, left);
        }
    }

    private void putUnlessEmpty(String key, Fields value) {
        if (!value.entries().isEmpty()) {
            draft.json().put(key, value);
        }
    }

    private void addNumber(Fields.Builder json, String key, String label, double value, int decimals) {
        json.put(key, value);
        FitText.add(facts, label, value, decimals);
    }
}
