package org.truefactor.internal.describe.components;

import java.util.List;
import java.util.function.Supplier;
import org.truefactor.components.Pca;
import org.truefactor.components.PcaCriterion;
import org.truefactor.components.PcaModel;
import org.truefactor.factor.Preset;
import org.truefactor.internal.components.PredictionError;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.rotation.Rotation;

/** Describes a PCA. */
public final class PcaReport {
    private PcaReport() {}

    public static Report of(PcaModel model, Settings settings, boolean gaps, Supplier<PredictionError> error) {
        boolean standardized = settings.get(Pca.STANDARDIZE);
        boolean spss = settings.get(Pca.PRESET) == Preset.SPSS;
        Loadings table = model.loadingTable().orElseThrow();
        double[] eigenvalues = model.eigenvalues();
        double total = Vectors.sum(table.variances());
        double share = Math.min(1, Vectors.sum(eigenvalues) / total);
        String kept =
                Words.count(model.dimensions(), "component") + ", holding " + Words.percent(share) + " of the variance";
        String how = how(settings, share);
        String matrix = standardized ? "correlation matrix" : "covariance matrix";

        ComponentText text = new ComponentText(model, ComponentText.scaling(standardized));
        ReportDraft draft = text.draft();
        draft.finding("PCA keeps " + kept + ". The number was " + how + ".");
        text.leaders(table.pattern());
        Rotator rotator = new Rotator(settings, spss, model.info().variables());
        boolean rotated = rotator.rotation() != Rotation.NONE && model.dimensions() > 1;
        draft.finding("These are components, not factors" + (rotated ? ", rotated or not" : "")
                + ": they hold each column's noise as well as what the columns share."
                + (rotated
                        ? " To see what factor analysis makes of the same data, run compare with 'factors' "
                                + model.dimensions() + "."
                        : ""));
        if (rotated
                && settings.find(Pca.COMPONENTS).isEmpty()
                && settings.get(Pca.CRITERION) == PcaCriterion.VARIANCE) {
            draft.finding("Most papers rotate fewer components: those of the 'criterion' kaiser or parallel.");
        }
        text.variances(table, eigenvalues, rotated);
        draft.ifValid(error).ifPresent(found -> PredictionSection.add(draft, found));
        addLoadings(
                text,
                table,
                rotated
                        ? "Rotated by " + rotator.description()
                        : "Each eigenvector times the root of its eigenvalue, unrotated",
                standardized);
        boolean unit = spss || rotator.rotation() != Rotation.NONE;
        String values = (standardized ? "standardised" : "centred") + " values.";
        text.byComponent(
                unit ? "Score weights" : "Eigenvectors",
                model.scoreWeights(),
                standardized || !unit,
                "A score is the sum of these weights times the row's " + values);
        text.convention("Matrix", (gaps ? "expected " : "") + matrix);
        text.convention("Number of components", how);
        text.convention("Rotation", rotated ? rotator.description() : "none");
        text.convention("Divisor", "n - 1");
        text.convention("Order and sign", rotator.order());
        text.convention(
                "Scores",
                unit
                        ? "standardised to variance 1"
                        : "projections on the eigenvectors, with the eigenvalues as variances");
        text.convention("Scores with gaps", "least squares on the observed cells, shrunk where those are too few");
        if (rotated) {
            draft.json().put("factorCorrelations", table.correlations()).put("varianceExplained", table.explained());
        }
        draft.json()
                .put("loadings", model.loadings())
                .put("communalities", table.communalities())
                .put("eigenvalues", eigenvalues)
                .put("eigenvectors", model.eigenvectors())
                .put("totalVariance", total)
                .put("explainedShare", share);
        return text.finish(
                Pca.METHOD,
                "Principal component analysis of the " + matrix + " of " + text.data() + ", kept " + kept
                        + "; the number was " + how
                        + (rotated
                                ? ". The components were rotated by " + rotator.description()
                                : ". The components were not rotated")
                        + "."
                        + (spss ? " The conventions were SPSS's, with listwise deletion of any rows with gaps." : "")
                        + rotator.flips());
    }

    private static String how(Settings settings, double share) {
        return settings.find(Pca.COMPONENTS).isPresent()
                ? "set by the user"
                : switch (settings.get(Pca.CRITERION)) {
                    case VARIANCE ->
                        share < settings.get(Pca.VARIANCE) - 1e-9
                                ? "the most that so few rows allow, the rest of the variance being that of the gaps"
                                : "the fewest that hold " + Words.percent(settings.get(Pca.VARIANCE))
                                        + " of the variance";
                    case KAISER ->
                        "that of the eigenvalues above " + (settings.get(Pca.STANDARDIZE) ? "1" : "their mean")
                                + " (Kaiser's criterion)";
                    case PARALLEL -> "chosen by parallel analysis of the correlations, at the 95th percentile";
                    case EMPIRICAL_KAISER -> "chosen by the empirical Kaiser criterion";
                    case MAP -> "chosen by Velicer's MAP";
                };
    }

    private static void addLoadings(ComponentText text, Loadings table, String origin, boolean standardized) {
        String reading = origin
                + (table.oblique()
                        ? ": the weights of the components in each variable."
                        : standardized ? ": the correlations of the variables with the components." : ".");
        text.byComponent("Loadings", table.pattern(), standardized, reading);
        if (table.oblique()) {
            List<String> names = table.dimensions();
            text.draft()
                    .add(
                            "Loadings",
                            new Block.Grid(
                                    "Component correlations",
                                    "Component",
                                    names,
                                    names,
                                    table.correlations(),
                                    Block.Style.CORRELATION));
            text.byComponent(
                    "Structure", table.structure(), standardized, "Each variable's covariance with each component.");
            text.draft().json().put("structure", table.structure());
        }
    }
}
