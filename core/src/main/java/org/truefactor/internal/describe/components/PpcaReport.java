package org.truefactor.internal.describe.components;

import org.truefactor.components.Pca;
import org.truefactor.components.Ppca;
import org.truefactor.components.PpcaModel;
import org.truefactor.components.Solver;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Report;

/** Describes a PPCA fit. */
public final class PpcaReport {
    private PpcaReport() {}

    public static Report of(
            PpcaModel model, Settings settings, Dimension dimension, Likelihood fit, boolean gaps, boolean bayesian) {
        boolean standardized = settings.get(Ppca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        int k = model.dimensions();
        double share = Vectors.sum(table.shares());
        String size = Words.count(k, "component") + ", explaining " + Words.percent(share) + " of the variance";
        String number = ". The number was " + ComponentText.how(dimension) + ".";
        String noise = "a noise variance of " + Words.number(model.noiseVariance());
        String estimation = bayesian
                ? "variational Bayesian, on the observed cells, as many columns have too few of them for maximum likelihood"
                : "maximum likelihood, " + (gaps || settings.get(Pca.SOLVER) == Solver.EM ? "by EM" : "in closed form")
                        + (gaps ? " on the observed cells, the means included" : "");

        ComponentText text = new ComponentText(model, ComponentText.scaling(standardized));
        ReportDraft draft = text.draft();
        draft.finding("PPCA has " + (k == 0 ? "no component here: it takes the columns for independent noise" : size)
                + number);
        draft.finding("The rest is noise, taken to be equal in all columns: " + noise + ".");
        text.leaders(table.pattern());
        String reading = "Each eigenvector times the root of its eigenvalue less the noise variance, unrotated.";
        text.byComponent("Loadings", table.pattern(), standardized, reading);
        if (k > 0) {
            text.variances(table, model.eigenvalues(), false);
        }
        draft.json()
                .put("loadings", model.loadings())
                .put("eigenvalues", model.eigenvalues())
                .put("noiseVariance", model.noiseVariance())
                .put("explainedShare", share);
        text.likelihood(fit);
        text.convention("Estimation", estimation);
        text.convention("Number of components", ComponentText.how(dimension));
        text.convention("Divisor", "n");
        text.convention("Log-likelihood", "the total over rows, in the data's own units");
        text.usualOrder();
        text.convention("Scores", "posterior means, of components with variance 1");
        return text.finish(
                Ppca.METHOD,
                "Probabilistic PCA (Tipping and Bishop 1999) was fitted to " + text.data() + ". Estimation was "
                        + estimation + ". The model has " + size + ", and " + noise + number);
    }
}
