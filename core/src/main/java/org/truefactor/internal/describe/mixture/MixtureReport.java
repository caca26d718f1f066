package org.truefactor.internal.describe.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.Mixture;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.text.Fields;

/** Describes a fitted mixture. */
public final class MixtureReport {
    /** The probability from which a row counts as surely in one cluster. */
    public static final double SURE = 0.9;

    private MixtureReport() {}

    /** Takes the best fit of each number of clusters that was tried, and the share of rows that are sure. */
    public static Report of(
            MixtureModel model, Settings settings, Likelihood best, List<Likelihood> tried, double sure) {
        Noise noise = settings.get(Mixture.NOISE);
        String scaling = ComponentText.scaling(settings.get(Mixture.STANDARDIZE));

        String shape = Words.count(best.groups(), "cluster") + (best.groups() > 1 ? ", each a " : ", a ")
                + GroupTables.family(noise) + " with " + Words.count(best.dimensions(), "component");
        String numbers = "The number of clusters was " + how(settings, Mixture.CLUSTERS)
                + ", and that of components was " + how(settings, Mixture.COMPONENTS) + ".";
        List<String> findings = new ArrayList<>(List.of("The mixture has " + shape + ". " + numbers));
        if (best.groups() > 1) {
            findings.add("The clusters hold "
                    + Words.list(Arrays.stream(model.shares())
                            .mapToObj(Words::percent)
                            .toList()) + " of the rows.");
            findings.add(
                    Words.percent(sure) + " of the rows belong to one cluster with a probability above " + SURE + ".");
        }
        List<Section> sections = new ArrayList<>(GroupTables.of(model, "Cluster", "Clusters"));
        List<Block> fit = new ArrayList<>(List.of(ComponentText.likelihood(best)));
        if (tried.size() > 1) {
            fit.add(new Block.Grid(
                    "The best fit found for each number of clusters",
                    "Clusters",
                    tried.stream().map(each -> Integer.toString(each.groups())).toList(),
                    List.of("Components", "Log-likelihood", "BIC"),
                    tried.stream()
                            .map(each -> new double[] {each.dimensions(), each.logLikelihood(), each.bic()})
                            .toArray(double[][]::new),
                    Block.Style.GENERAL));
        }
        sections.add(1, new Section("Fit", fit));
        String starts = Words.count(settings.get(Mixture.STARTS), "seeded start");
        sections.add(ComponentText.conventions(
                new Block.Fact("Data", ComponentText.size(model.info()) + ", " + scaling),
                GroupTables.noise(noise),
                new Block.Fact("Estimation", "maximum likelihood by EM, from " + starts),
                new Block.Fact("Collapse", "a fit is discarded if a cluster has under 4 rows more than its components"),
                new Block.Fact("Log-likelihood", "the total over rows, in the data's own units; divisor n"),
                new Block.Fact("Order", "largest cluster first")));
        String methods = (noise == Noise.ISOTROPIC
                        ? "A mixture of probabilistic PCA models (Tipping and Bishop 1999)"
                        : "A mixture of factor analysers (Ghahramani and Hinton 1996)")
                + " was fitted to " + ComponentText.size(model.info()) + ", " + scaling + ", by EM from " + starts
                + ". It has " + shape + " (log-likelihood " + Words.fixed(best.logLikelihood(), 2) + "). " + numbers;
        return Report.on(
                model,
                Mixture.METHOD.title(),
                findings,
                sections,
                methods,
                Fields.builder()
                        .put("clusters", best.groups())
                        .putAll(ComponentText.likelihoodFields(best))
                        .put("shares", model.shares())
                        .put("sureShare", sure)
                        .put("parts", GroupTables.fields(model))
                        .build());
    }

    public static List<Chart> charts(List<Likelihood> tried) {
        Chart.Series series = new Chart.Series(
                "BIC",
                Vectors.of(tried.size(), i -> tried.get(i).groups()),
                Vectors.of(tried.size(), i -> tried.get(i).bic()));
        return tried.size() < 2
                ? List.of()
                : List.of(new Chart.Lines(
                        "BIC for each number of clusters",
                        "Lower is better. A number is left out where every fit collapsed.",
                        "Clusters",
                        "BIC",
                        List.of(series)));
    }

    private static String how(Settings settings, Option<Integer> option) {
        return settings.find(option).isPresent() ? "set by the user" : "chosen by BIC";
    }
}
