package org.truefactor.mixture;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.components.ComponentEstimator;
import org.truefactor.components.Ppca;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.describe.mixture.MixtureReport;
import org.truefactor.internal.latent.FitNotes;
import org.truefactor.internal.latent.GaussianEm;
import org.truefactor.internal.latent.Scaling;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.mixture.GroupDensities;
import org.truefactor.internal.model.GaussianMixture;
import org.truefactor.internal.model.Likelihood;
import org.truefactor.internal.screen.Screening;
import org.truefactor.model.Applier;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Noise;
import org.truefactor.model.Output;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;
import org.truefactor.text.Diagnostic;

/** Clusters rows with a mixture of PPCA models or of factor analysers. */
public final class Mixture extends ComponentEstimator<Mixture, MixtureModel> {

    /** The number of clusters. */
    public static final Option<Integer> CLUSTERS =
            Option.integer("clusters", null, 1, 1000, "Number of clusters. By default it is chosen by BIC.");

    /** The number of components. */
    public static final Option<Integer> COMPONENTS = Ppca.COMPONENTS;

    /** The form of the noise. */
    public static final Option<Noise> NOISE = Option.choice(
            "noise",
            Noise.AUTO,
            "The noise within a cluster: isotropic (equal in all columns, as in PPCA), diagonal (each column its own, as in factor analysis, so that units do not matter) or auto (diagonal, unless tied values flatten a cluster or isotropic fits better).");

    /** Whether columns are scaled first. */
    public static final Option<Boolean> STANDARDIZE = Ppca.STANDARDIZE;

    /** Where the search for clusters ends. */
    public static final Option<Integer> MAX_CLUSTERS =
            Option.integer("max-clusters", 10, 1, 1000, "The most clusters to try, where 'clusters' is not given.");

    /** The number of starts of EM. */
    public static final Option<Integer> STARTS = Option.integer(
            "starts", 30, 1, 100_000, "Random starts. More take longer, and are surer to find the best clusters.");

    private static final String CLUSTER = "Cluster";

    /** The entry in the catalogue of methods. */
    public static final Method<MixtureModel> METHOD = new Method<>(
            "mixture",
            "Mixture of PPCA or factor models",
            "A mixture finds clusters of rows, each with its own mean and its own few directions of variation, and gives each row a probability for each cluster. Unlike k-means it allows long, tilted clusters of unequal size, uses rows with gaps and can choose their number.",
            List.of(
                    new Method.Reference(
                            "M. E. Tipping and C. M. Bishop",
                            1999,
                            "Mixtures of probabilistic principal component analyzers",
                            "Neural Computation 11"),
                    new Method.Reference(
                            "Z. Ghahramani and G. E. Hinton",
                            1996,
                            "The EM algorithm for mixtures of factor analyzers",
                            "Technical Report CRG-TR-96-1, University of Toronto")),
            defaults(),
            (info, fields) -> MixtureModel.read(info, fields, CLUSTER));

    private final int firstNumber;

    private Mixture(Settings settings, int firstNumber) {
        super(settings, changed -> new Mixture(changed, firstNumber));
        this.firstNumber = firstNumber;
    }

    /** The method with every option at its default. */
    public static Mixture defaults() {
        return new Mixture(TableOptions.after(CLUSTERS, COMPONENTS, NOISE, STANDARDIZE, MAX_CLUSTERS, STARTS), 1);
    }

    /** Names the largest cluster Cluster0 and not Cluster1, for a host that counts clusters from 0. */
    public Mixture numberedFromZero() {
        return new Mixture(settings(), 0);
    }

    /** Sets the number of clusters, which is otherwise chosen from the data. */
    public Mixture withClusters(int count) {
        return with(CLUSTERS, count);
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return settings().find(CLUSTERS).map(count -> MixtureModel.membershipColumns(clusterColumn(count)));
    }

    @Override
    public Analysis<MixtureModel> analyse(Input input) {
        Settings settings = settings();
        Dataset data = Screening.of(input, settings);
        MixtureSearch.Result search = MixtureSearch.of(data, settings);
        Scaling scaling = search.scaling();
        GaussianEm.Fit fit = search.best().fit();
        double[] shares = fit.mixture().shares();
        int[] order = Vectors.descending(shares);
        GaussianMixture sorted = new GaussianMixture(
                Vectors.select(shares, order),
                Arrays.stream(order)
                        .mapToObj(g -> scaling.restore(fit.mixture().parts().get(g)))
                        .toList());
        List<Diagnostic> notes = FitNotes.of(data);
        notes.addAll(FitNotes.convergence(fit.converged()));
        notes.addAll(doubts(search.best()));
        GroupDensities densities = new GroupDensities(data.schema(), sorted, List.of());
        MixtureModel model = new MixtureModel(
                new ModelInfo("mixture", data.schema(), settings.texts(), data.n(), fit.converged(), notes),
                clusterColumn(shares.length),
                CLUSTER,
                densities);
        double jacobian = scaling.logJacobian(data);
        List<Likelihood> tried = search.tried().stream()
                .map(each -> each.likelihood().plus(jacobian))
                .toList();
        return Analysis.of(
                model,
                input,
                () -> MixtureReport.of(
                        model,
                        densities,
                        settings,
                        search.design(),
                        search.best().likelihood().plus(jacobian),
                        tried,
                        sureShare(model, data.rows())),
                () -> MixtureReport.charts(tried));
    }

    private static double sureShare(MixtureModel model, Rows rows) {
        double[][] membership =
                Applier.of(model, rows.schema(), List.of(Output.MEMBERSHIP)).apply(rows.values());
        double[] sure = Vectors.of(
                membership.length, i -> membership[i][1 + (int) membership[i][0]] > MixtureReport.SURE ? 1 : 0);
        return Vectors.dot(sure, rows.weights()) / rows.n();
    }

    private List<Diagnostic> doubts(MixtureFit best) {
        List<Diagnostic> doubts = new ArrayList<>();
        if (best.health() == MixtureFit.Health.FLAT) {
            doubts.add(Diagnostic.warning(
                            "flat-cluster",
                            "A cluster has no spread in some direction, as tied values or dependent columns give. Its noise is held at a floor, which then drives the likelihood. Try fewer 'components' or 'clusters', or latent discrete analysis for columns with few values.")
                    .withOption(COMPONENTS.name()));
        }
        if (settings().find(CLUSTERS).isEmpty()
                && best.clusters() > 1
                && best.clusters() == settings().get(MAX_CLUSTERS)) {
            doubts.add(Diagnostic.warning(
                            "max-clusters",
                            "BIC was still falling at " + best.clusters()
                                    + " clusters, the most that 'max-clusters' allows. There may be more, or the rows may not form Gaussian clusters at all.")
                    .withOption(MAX_CLUSTERS.name()));
        }
        return doubts;
    }

    private Column clusterColumn(int count) {
        return Column.nominal(
                CLUSTER,
                IntStream.range(firstNumber, firstNumber + count)
                        .mapToObj(number -> CLUSTER + number)
                        .toList());
    }
}
