package org.truefactor.internal.describe.factor;

import java.util.List;
import java.util.Optional;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.assess.Inference;
import org.truefactor.internal.describe.FitText;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.model.Loadings;
import org.truefactor.result.Block;
import org.truefactor.statistics.AnalyticIntervals;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Intervals;
import org.truefactor.text.Fields;

/** The analytic standard errors of an exploratory solution. */
final class InferenceSections {
    private static final String ERRORS = "Standard errors";

    private InferenceSections() {}

    static void addErrors(ReportDraft draft, Loadings loadings, AnalyticIntervals found) {
        List<String> variables = loadings.variables();
        List<String> factors = loadings.dimensions();
        Intervals unique = found.uniquenesses();
        double[][][] parts = {unique.errors(), unique.lower(), unique.upper()};
        draft.add(
                ERRORS,
                new Block.Note(
                        (found.robust() ? "Robust (sandwich)" : "Normal-theory")
                                + " standard errors of the standardised solution, which allow for the rotation. The 95% limits lie 1.96 errors from each estimate."),
                new Block.Grid(
                        "Standard errors of the loadings",
                        "Variable",
                        variables,
                        factors,
                        found.loadings().errors(),
                        Block.Style.GENERAL),
                FactorReport.intervals("Limits of the loadings", "Variable", variables, factors, found.loadings()),
                new Block.Grid(
                        "Uniquenesses",
                        "Variable",
                        variables,
                        List.of("Error", "Low", "High"),
                        Matrices.of(variables.size(), parts.length, (j, c) -> parts[c][j][0]),
                        Block.Style.GENERAL));
        Fields.Builder limits = Fields.builder()
                .put("robust", found.robust())
                .put("loadings", FactorReport.fields(found.loadings()))
                .put(
                        "uniquenesses",
                        Fields.builder()
                                .put("standardErrors", Matrices.column(parts[0], 0))
                                .put("lower", Matrices.column(parts[1], 0))
                                .put("upper", Matrices.column(parts[2], 0))
                                .build());
        if (loadings.oblique()) {
            draft.add(
                    ERRORS,
                    new Block.Grid(
                            "Standard errors of the factor correlations",
                            "Factor",
                            factors,
                            factors,
                            found.factorCorrelations().errors(),
                            Block.Style.GENERAL),
                    FactorReport.intervals(
                            "Limits of the factor correlations",
                            "Factor",
                            factors,
                            factors,
                            found.factorCorrelations()));
            limits.put("factorCorrelations", FactorReport.fields(found.factorCorrelations()));
        }
        draft.json().put("loadingErrors", found.loadings().errors()).put("intervals", limits.build());
    }

    /** The sentences of a methods paragraph, for what could be computed. */
    static String methods(FactorResult result, Inference inference, ReportDraft draft) {
        Optional<AnalyticIntervals> errors =
                inference.hasErrors() ? draft.ifValid(result::intervals) : Optional.empty();
        return errors.map(found -> " Standard errors were " + (found.robust() ? "robust (sandwich)" : "normal-theory")
                                + " ones, by the delta method.")
                        .orElse("")
                + scaled(result, inference, draft)
                        .map(test -> " Fit was judged by " + correction(result) + ".")
                        .orElse("");
    }

    static Optional<FitIndices> scaled(FactorResult result, Inference inference, ReportDraft draft) {
        return inference.hasScaledTest() ? draft.ifValid(result::scaledFit) : Optional.empty();
    }

    static String correction(FactorResult result) {
        return FitText.correction(result.extraction() == Extraction.ML, result.extraction() == Extraction.DWLS);
    }
}
