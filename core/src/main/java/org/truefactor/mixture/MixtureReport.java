package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.components.Components;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Applier;
import org.truefactor.model.Noise;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a fitted mixture. */
final class MixtureReport {
    private static final double SURE = 0.9;

    private final MixtureModel model;
    private final MixtureSearch.Result search;
    private final Settings settings;
    private final double logJacobian;

    MixtureReport(MixtureModel model, MixtureSearch.Result search, Settings settings, double logJacobian) {
        this.model = model;
        this.search = search;
        this.settings = settings;
        this.logJacobian = logJacobian;
    }

    Report report(Rows rows) {
        MixtureFit best = search.best();
        Noise noise = settings.get(Mixture.NOISE);
        String scaling = Components.scaling(settings.get(Mixture.STANDARDIZE));
        double logLikelihood = best.fit().logLikelihood() + logJacobian;
        double sure = sureShare(rows);
        String shape = Words.count(best.clusters(), "cluster") + (best.clusters() > 1 ? ", each a " : ", a ")
                + GroupTables.family(noise) + " with " + Words.count(best.dimensions(), "component");
        String numbers = "The number of clusters was " + how(Mixture.CLUSTERS) + ", and that of components was "
                + how(Mixture.COMPONENTS) + ".";
        List<String> findings = new ArrayList<>(List.of("The mixture has " + shape + ". " + numbers));
        if (best.clusters() > 1) {
            findings.add("The clusters hold "
                    + Words.list(Arrays.stream(model.shares())
                            .mapToObj(Words::percent)
                            .toList()) + " of the rows.");
            findings.add(
                    Words.percent(sure) + " of the rows belong to one cluster with a probability above " + SURE + ".");
        }
        List<Section> sections = new ArrayList<>(GroupTables.of(model, "Cluster", "Clusters"));
        List<Block> fit = new ArrayList<>(List.of(Components.likelihood(logLikelihood, best.parameters(), bic(best))));
        if (search.tried().size() > 1) {
            fit.add(new Block.Grid(
                    "The best fit found for each number of clusters",
                    "Clusters",
                    search.tried().stream()
                            .map(tried -> Integer.toString(tried.clusters()))
                            .toList(),
                    List.of("Components", "Log-likelihood", "BIC"),
                    search.tried().stream()
                            .map(tried -> new double[] {
                                tried.dimensions(), tried.fit().logLikelihood() + logJacobian, bic(tried)
                            })
                            .toArray(double[][]::new),
                    Block.Style.GENERAL));
        }
        sections.add(1, new Section("Fit", fit));
        String starts = Words.count(settings.get(Mixture.STARTS), "seeded start");
        sections.add(Components.conventions(
                new Block.Fact("Data", Components.size(model.info()) + ", " + scaling),
                GroupTables.noise(noise),
                new Block.Fact("Estimation", "maximum likelihood by EM, from " + starts),
                new Block.Fact(
                        "Collapse",
                        "a fit is discarded if a cluster has under " + MixtureFit.leastRows(best.dimensions())
                                + " rows"),
                new Block.Fact("Log-likelihood", "the total over rows, in the data's own units; divisor n"),
                new Block.Fact("Order", "largest cluster first")));
        String methods = (noise == Noise.ISOTROPIC
                        ? "A mixture of probabilistic PCA models (Tipping and Bishop 1999)"
                        : "A mixture of factor analysers (Ghahramani and Hinton 1996)")
                + " was fitted to " + Components.size(model.info()) + ", " + scaling + ", by EM from " + starts
                + ". It has " + shape + " (log-likelihood " + Words.fixed(logLikelihood, 2) + "). " + numbers;
        return Report.on(
                model,
                Mixture.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("clusters", best.clusters())
                        .putAll(Components.likelihoodFields(logLikelihood, best.parameters(), bic(best)))
                        .put("shares", model.shares())
                        .put("sureShare", sure)
                        .put("parts", GroupTables.fields(model))
                        .build());
    }

    List<Chart> charts() {
        List<MixtureFit> tried = search.tried();
        Chart.Series series = new Chart.Series(
                "BIC",
                Vectors.of(tried.size(), i -> tried.get(i).clusters()),
                Vectors.of(tried.size(), i -> bic(tried.get(i))));
        return tried.size() < 2
                ? List.of()
                : List.of(new Chart.Lines(
                        "BIC for each number of clusters",
                        "Lower is better. A number is left out where every fit collapsed.",
                        "Clusters",
                        "BIC",
                        List.of(series)));
    }

    private double bic(MixtureFit candidate) {
        return candidate.bic() - 2 * logJacobian;
    }

    private String how(Option<Integer> option) {
        return settings.find(option).isPresent() ? "set by the user" : "chosen by BIC";
    }

    private double sureShare(Rows rows) {
        double[][] membership =
                Applier.of(model, rows.schema(), List.of(Output.MEMBERSHIP)).apply(rows.values());
        double[] sure = Vectors.of(membership.length, i -> membership[i][1 + (int) membership[i][0]] > SURE ? 1 : 0);
        return Vectors.dot(sure, rows.weights()) / rows.n();
    }
}
