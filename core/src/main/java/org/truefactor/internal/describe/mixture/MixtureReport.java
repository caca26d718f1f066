package org.truefactor.internal.describe.mixture;

import java.util.Arrays;
import java.util.List;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.mixture.MixtureDesign;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.text.Words;
import org.truefactor.mixture.Mixture;
import org.truefactor.mixture.MixtureModel;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;

/** Describes a fitted mixture. */
public final class MixtureReport {
    /** The probability from which a row counts as surely in one cluster. */
    public static final double SURE = 0.9;

    private MixtureReport() {}

    /** Takes the best fit of each number of clusters that was tried, and the share of rows that are sure. */
    public static Report of(
            MixtureModel model,
            GroupDensities densities,
            Settings settings,
            MixtureDesign design,
            Likelihood best,
            List<Likelihood> tried,
            double sure) {
        Noise noise = design.noise();
        ComponentText text = new ComponentText(model, ComponentText.scaling(design.standardized()));
        ReportDraft draft = text.draft();

        String shape = Words.count(best.groups(), "cluster") + (best.groups() > 1 ? ", each a " : ", a ")
                + GroupTables.family(noise) + " with " + Words.count(best.dimensions(), "component");
        String numbers = "The number of clusters was " + how(settings, Mixture.CLUSTERS)
                + ", and that of components was " + how(settings, Mixture.COMPONENTS) + ".";
        if (settings.get(Mixture.NOISE) == Noise.AUTO) {
            numbers += design.tied()
                    ? " The noise is equal in all columns, as tied values flattened a cluster when each column had its own."
                    : noise == Noise.ISOTROPIC
                            ? " BIC preferred one noise variance for all columns."
                            : " Each column has its own noise, so units do not matter.";
        }
        draft.finding("The mixture has " + shape + ". " + numbers);
        if (best.groups() > 1) {
            List<String> shares =
                    Arrays.stream(model.shares()).mapToObj(Words::percent).toList();
            draft.finding("The clusters hold " + Words.list(shares) + " of the rows.");
            draft.finding(
                    Words.percent(sure) + " of the rows belong to one cluster with a probability above " + SURE + ".");
        }
        GroupTables.sizes(draft, model, densities, "Cluster", "Clusters");
        draft.json().put("clusters", best.groups());
        text.likelihood(best);
        if (tried.size() > 1) {
            List<String> sizes =
                    tried.stream().map(each -> Integer.toString(each.groups())).toList();
            double[][] fits = tried.stream()
                    .map(each -> new double[] {each.dimensions(), each.logLikelihood(), each.bic()})
                    .toArray(double[][]::new);
            List<String> columns = List.of("Components", "Log-likelihood", "BIC");
            String title = "The best fit found for each number of clusters";
            draft.add("Fit", ComponentText.grid(title, "Clusters", sizes, columns, fits));
        }
        draft.json().put("noise", Mixture.NOISE.format(noise)).put("standardized", design.standardized());
        draft.json().put("shares", model.shares()).put("sureShare", sure);
        GroupTables.parts(text, model, densities, noise);
        String starts = Words.count(settings.get(Mixture.STARTS), "seeded start");
        text.convention("Estimation", "maximum likelihood by EM, from " + starts);
        text.convention("Collapse", "a fit is discarded if a cluster has under " + design.leastRows() + " rows");
        text.convention("Log-likelihood", "the total over rows, in the data's own units; divisor n");
        text.convention("Order", "largest cluster first");
        String family = noise == Noise.ISOTROPIC
                ? "probabilistic PCA models (Tipping and Bishop 1999)"
                : "factor analysers (Ghahramani and Hinton 1996)";
        return text.finish(
                Mixture.METHOD,
                "A mixture of " + family + " was fitted to " + text.data() + ", by EM from " + starts + ". It has "
                        + shape + " (log-likelihood " + Words.fixed(best.logLikelihood(), 2) + "). " + numbers
                        + limits(settings, design));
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

    private static String limits(Settings settings, MixtureDesign design) {
        String limits = "";
        if (settings.find(Mixture.CLUSTERS).isEmpty()) {
            limits += " The search allowed at most " + Words.count(settings.get(Mixture.MAX_CLUSTERS), "cluster") + ".";
        }
        if (settings.find(Mixture.COMPONENTS).isEmpty()) {
            limits +=
                    " Components were limited to the root of the number of variables, rounded up, unless the eigenvalues fell sharply further on.";
        }
        if (design.floored()) {
            limits += " A column of whole numbers kept a noise variance of at least 1/4, or its whole variance.";
        }
        return limits + " Fits with a cluster of under " + design.leastRows() + " rows were discarded.";
    }

    private static String how(Settings settings, Option<Integer> option) {
        return settings.find(option).isPresent() ? "set by the user" : "chosen by BIC";
    }
}
