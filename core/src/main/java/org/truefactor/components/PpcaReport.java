package org.truefactor.components;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.latent.Scaling;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Loadings;
import org.truefactor.model.Noise;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a PPCA fit. */
final class PpcaReport {
    private PpcaReport() {}

    static Report of(PpcaFit fit, boolean standardized, boolean gaps) {
        PpcaModel model = fit.model();
        Loadings table = model.loadingTable().orElseThrow();
        int k = model.dimensions();
        double total = Vectors.sum(table.variances());
        double share = Vectors.sum(table.shares());
        double parameters = Noise.ISOTROPIC.parameters(table.variables().size(), k);
        double bic = Noise.bic(fit.logLikelihood(), parameters, model.info().rows());
        String number = " The number was " + fit.dimension().how() + ".";
        String noise = "a noise variance of " + Words.number(model.noiseVariance());

        List<String> findings = new ArrayList<>();
        findings.add(
                k == 0
                        ? "PPCA has no component here: it takes the columns for independent noise." + number
                        : "PPCA has " + Words.count(k, "component") + ", explaining " + Words.percent(share)
                                + " of the variance." + number);
        findings.add("The rest is noise, taken to be equal in all columns: " + noise + ".");
        findings.addAll(Components.leaders(table));

        List<Section> sections = new ArrayList<>(Components.loadings(
                table,
                standardized,
                "Each eigenvector times the root of its eigenvalue less the noise variance, unrotated."));
        if (k > 0) {
            sections.add(Section.of("Variance", Components.variances(model.eigenvalues(), table.explained(), total)));
        }
        sections.add(Section.of("Fit", Components.likelihood(fit.logLikelihood(), parameters, bic)));
        String estimation = "maximum likelihood, " + (fit.byEm() ? "by EM" : "in closed form")
                + (gaps ? " on the observed cells, the means included" : "");
        sections.add(Components.conventions(
                new Block.Fact("Data", Components.size(model.info()) + ", " + Components.scaling(standardized)),
                new Block.Fact("Estimation", estimation),
                new Block.Fact("Number of components", fit.dimension().how()),
                new Block.Fact("Divisor", "n"),
                new Block.Fact("Log-likelihood", "the total over rows, in the data's own units"),
                Components.ORDER,
                new Block.Fact("Scores", "posterior means, of components with variance 1")));
        String methods = "Probabilistic PCA (Tipping and Bishop 1999) was fitted to " + Components.size(model.info())
                + ", " + Components.scaling(standardized) + ". Estimation was " + estimation + ". The model has "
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
                        .putAll(Components.likelihoodFields(fit.logLikelihood(), parameters, bic))
                        .build());
    }

    static List<Chart> charts(PpcaFit fit, Dataset data, boolean standardized) {
        Scaling scaling = Scaling.of(data, standardized);
        Covariance covariance = data.hasGaps()
                ? Completion.of(
                                scaling.apply(data.rows()),
                                scaling.apply(fit.model().density()))
                        .covariance()
                : data.covariance();
        double[] scale = data.hasGaps() ? Vectors.filled(covariance.size(), 1) : scaling.factors();
        Chart scree = Components.scree(covariance, scale, fit.model().dimensions(), Math.pow(scaling.common(), 2));
        return Stream.concat(Stream.of(scree), fit.dimension().charts().stream())
                .toList();
    }
}
