package org.truefactor.internal.describe.components;

import java.util.function.Supplier;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaModel;
import org.truefactor.internal.components.PredictionError;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Report;

/** Describes a PCA. */
public final class PcaReport {
    private PcaReport() {}

    public static Report of(PcaModel model, Settings settings, boolean gaps, Supplier<PredictionError> error) {
        boolean standardized = settings.get(Pca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        double[] eigenvalues = model.eigenvalues();
        double total = Vectors.sum(table.variances());
        double share = Math.min(1, Vectors.sum(eigenvalues) / total);
        String kept =
                Words.count(model.dimensions(), "component") + ", holding " + Words.percent(share) + " of the variance";
        String how = settings.find(Pca.COMPONENTS).isPresent()
                ? "set by the user"
                : switch (settings.get(Pca.CRITERION)) {
                    case VARIANCE ->
                        share < settings.get(Pca.VARIANCE) - 1e-9
                                ? "the most that so few rows allow, the rest of the variance being that of the gaps"
                                : "the fewest that hold " + Words.percent(settings.get(Pca.VARIANCE))
                                        + " of the variance";
                    case KAISER ->
                        "that of the eigenvalues above " + (standardized ? "1" : "their mean")
                                + " (Kaiser's criterion)";
                    case PARALLEL -> "chosen by parallel analysis of the correlations, at the 95th percentile";
                    case EMPIRICAL_KAISER -> "chosen by the empirical Kaiser criterion";
                    case MAP -> "chosen by Velicer's MAP";
                };
        String matrix = standardized ? "correlation matrix" : "covariance matrix";

        ComponentText text = new ComponentText(model, ComponentText.scaling(standardized));
        ReportDraft draft = text.draft();
        draft.finding("PCA keeps " + kept + ". The number was " + how + ".");
        text.leaders(table.pattern());
        draft.finding(
                "These are components, not factors: they hold each column's noise as well as what the columns share.");
        text.variances(table, eigenvalues);
        draft.ifValid(error).ifPresent(found -> PredictionSection.add(draft, found));
        String reading = standardized ? ": the correlations of the variables with the components." : ".";
        text.byComponent(
                "Loadings",
                table.pattern(),
                standardized,
                "Each eigenvector times the root of its eigenvalue, unrotated" + reading);
        String values = (standardized ? "standardised" : "centred") + " values.";
        text.byComponent(
                "Eigenvectors",
                model.eigenvectors(),
                true,
                "A score is the sum of these weights times the row's " + values);
        text.convention("Matrix", (gaps ? "expected " : "") + matrix);
        text.convention("Number of components", how);
        text.convention("Divisor", "n - 1");
        text.usualOrder();
        text.convention("Scores", "projections on the eigenvectors, with the eigenvalues as variances");
        text.convention("Scores with gaps", "least squares on the observed cells, shrunk where those are too few");
        draft.json()
                .put("loadings", model.loadings())
                .put("eigenvalues", eigenvalues)
                .put("eigenvectors", model.eigenvectors())
                .put("totalVariance", total)
                .put("explainedShare", share);
        return text.finish(
                Pca.METHOD,
                "Principal component analysis of the " + matrix + " of " + text.data() + ", kept " + kept
                        + "; the number was " + how + ". The components were not rotated.");
    }
}
