package org.truefactor.internal.describe.discrete;

import org.truefactor.data.Schema;
import org.truefactor.discrete.DiscreteAnalysis;
import org.truefactor.discrete.DiscreteModel;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.result.Report;

/** Describes a latent discrete analysis. */
public final class DiscreteReport {
    private DiscreteReport() {}

    /** Takes the weight of the hidden answers, and the shares of them that the model and the modes predicted. */
    public static Report of(
            DiscreteModel model, Dimension dimension, double bound, double answers, double accuracy, double baseline) {
        Loadings table = model.loadingTable().orElseThrow();
        String number =
                Words.count(model.dimensions(), "component") + ". The number was " + ComponentText.how(dimension) + ".";
        ComponentText text = new ComponentText(model, "");
        ReportDraft draft = text.draft();
        draft.finding("Latent discrete analysis has " + number);
        String methods =
                "A latent Gaussian model with a softmax likelihood for categorical variables (Khan, Marlin, Bouchard and Murphy 2010) was fitted by variational EM to "
                        + text.data() + ". It has " + number;
        if (answers > 0) {
            String tested = "Refitted with " + Words.count(Math.rint(answers), "answer") + " hidden, it predicted "
                    + Words.percent(accuracy) + " of them; each column's commonest answer predicted "
                    + Words.percent(baseline) + ".";
            draft.finding(tested);
            methods += " " + tested;
        }
        // The levels that grow less likely only mirror the others of their column.
        Schema variables = model.info().variables();
        text.leaders(Matrices.of(
                table.variables().size(),
                model.dimensions(),
                (c, f) -> Math.max(
                        variables.indexOf(table.variables().get(c)) < 0 ? 0 : Double.NEGATIVE_INFINITY,
                        table.pattern()[c][f])));
        String reading =
                "A level's loading is how much its log odds rise along the component, beside those of its column's other levels; a column's loadings sum to 0. A numeric column's is in standard deviations.";
        text.byComponent("Loadings", table.pattern(), false, reading);
        text.convention("Nominal and ordinal columns", "a softmax over the levels, whose order is not used");
        text.convention("Numeric columns", "standardised, each with its own Gaussian noise of at least 0.005");
        text.convention("Estimation", "variational EM with Bohning's bound, which shrinks the loadings somewhat");
        text.convention("Lower bound on the log-likelihood", Words.fixed(bound, 2));
        text.convention("Number of components", ComponentText.how(dimension));
        text.convention(
                "Order and sign",
                "largest sum of squared loadings first; each component's largest loading is positive");
        draft.json()
                .put("levels", table.variables())
                .put("levelLoadings", table.pattern())
                .put("logLikelihoodBound", bound)
                .put("heldOutAccuracy", accuracy)
                .put("heldOutModeAccuracy", baseline);
        return text.finish(DiscreteAnalysis.METHOD, methods);
    }
}
