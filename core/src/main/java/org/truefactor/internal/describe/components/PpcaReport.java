package org.truefactor.internal.describe.components;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.components.Pca;
import org.truefactor.components.Ppca;
import org.truefactor.components.PpcaModel;
import org.truefactor.components.Solver;
import org.truefactor.internal.components.Dimension;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a PPCA fit. */
public final class PpcaReport {
    private PpcaReport() {}

    public static Report of(PpcaModel model, Settings settings, Dimension dimension, Likelihood fit, boolean gaps) {
        boolean standardized = settings.get(Ppca.STANDARDIZE);
        Loadings table = model.loadingTable().orElseThrow();
        int k = model.dimensions();
        double total = Vectors.sum(table.variances());
        double share = Vectors.sum(table.shares());

        String number = " The number was " + ComponentText.how(dimension) + ".";
        String noise = "a noise variance of " + Words.number(model.noiseVariance());

        List<String> findings = new ArrayList<>();
        findings.add(
                k == 0
                        ? "PPCA has no component here: it takes the columns for independent noise." + number
                        : "PPCA has " + Words.count(k, "component") + ", explaining " + Words.percent(share)
                                + " of the variance." + number);
        findings.add("The rest is noise, taken to be equal in all columns: " + noise + ".");
        findings.addAll(ComponentText.leaders(table));

        List<Section> sections = new ArrayList<>(ComponentText.loadings(
                table,
                standardized,
                "Each eigenvector times the root of its eigenvalue less the noise variance, unrotated."));
        if (k > 0) {
            sections.add(
                    Section.of("Variance", ComponentText.variances(model.eigenvalues(), table.explained(), total)));
        }
        sections.add(Section.of("Fit", ComponentText.likelihood(fit)));
        String estimation =
                "maximum likelihood, " + (gaps || settings.get(Pca.SOLVER) == Solver.EM ? "by EM" : "in closed form")
                        + (gaps ? " on the observed cells, the means included" : "");
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info()) + ", " + ComponentText.scaling(standardized)),
                new Block.Fact("Estimation", estimation),
                new Block.Fact("Number of components", ComponentText.how(dimension)),
                new Block.Fact("Divisor", "n"),
                new Block.Fact("Log-likelihood", "the total over rows, in the data's own units"),
                ComponentText.ORDER,
                new Block.Fact("Scores", "posterior means, of components with variance 1")));
        String methods = "Probabilistic PCA (Tipping and Bishop 1999) was fitted to " + ComponentText.size(model.info())
                + ", " + ComponentText.scaling(standardized) + ". Estimation was " + estimation + ". The model has "
                + Words.count(k, "component") + ", explaining " + Words.percent(share) + " of the variance, and "
                + noise + "." + number;
        return Report.on(
                model,
                Ppca.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("loadings", model.loadings())
                        .put("eigenvalues", model.eigenvalues())
                        .put("noiseVariance", model.noiseVariance())
                        .put("explainedShare", share)
                        .putAll(ComponentText.likelihoodFields(fit))
                        .build());
    }
}
