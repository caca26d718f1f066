package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Column;
import org.truefactor.data.Covariance;
import org.truefactor.data.Dataset;
import org.truefactor.data.Input;
import org.truefactor.linalg.Eigen;
import org.truefactor.linalg.Matrices;
import org.truefactor.linalg.TopEigen;
import org.truefactor.linalg.Vectors;
import org.truefactor.model.Loadings;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Block;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;
import org.truefactor.text.Words;

/** Principal component analysis. */
public final class Pca implements Estimator<PcaModel> {
    public static final Option<Integer> COMPONENTS = Option.integer(
            "components", null, 1, 100_000, "Number of components. By default, as many as hold the share 'variance'.");
    public static final Option<Double> VARIANCE = Option.number(
            "variance", 0.95, 0.001, 1, "Share of the variance to keep, where 'components' is not given.");
    public static final Option<Boolean> STANDARDIZE =
            Option.flag("standardize", true, "Scale each column to variance 1, so that its units do not matter.");

    public static final Method<PcaModel> METHOD = new Method<>(
            "pca",
            "Principal component analysis",
            "PCA finds the directions that hold the most variance, noise included, and so compresses a table with the least error. Unlike PPCA and factor analysis it has no model of noise, so its loadings overstate what the variables share.",
            List.of(new Method.Reference(
                    "H. Hotelling",
                    1933,
                    "Analysis of a complex of statistical variables into principal components",
                    "Journal of Educational Psychology 24")),
            defaults(),
            PcaModel::read);

    private final Settings settings;

    private Pca(Settings settings) {
        this.settings = settings;
    }

    public static Pca defaults() {
        return new Pca(Settings.of(COMPONENTS, VARIANCE, STANDARDIZE, Dataset.KEEP_IDENTIFIERS, Option.SEED));
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public Pca with(Settings changed) {
        return new Pca(changed);
    }

    public <T> Pca with(Option<T> option, T value) {
        return with(settings.with(option, value));
    }

    public Pca withComponents(int count) {
        return with(COMPONENTS, count);
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return settings.find(COMPONENTS).map(PcaModel::columns);
    }

    @Override
    public Analysis<PcaModel> analyse(Input input) {
        boolean standardize = settings.get(STANDARDIZE);
        Dataset data = Dataset.of(input, settings.get(Dataset.KEEP_IDENTIFIERS))
                .listwise()
                .withoutConstants();
        Covariance covariance = data.covariance();
        int p = covariance.size();
        double unbiased = covariance.n() / (covariance.n() - 1);
        double[] raw = covariance.variances();
        double[] units = Vectors.map(raw, variance -> standardize ? Math.sqrt(unbiased * variance) : 1);
        double[] scale = Vectors.map(units, unit -> Math.sqrt(unbiased) / unit);
        double[] variances = Vectors.of(p, j -> raw[j] * scale[j] * scale[j]);
        Eigen eigen = settings.find(COMPONENTS)
                .map(k -> fixed(covariance, scale, k))
                .orElseGet(() -> byShare(covariance, scale, Vectors.sum(variances)));
        double[][] vectors =
                Matrices.mapRows(eigen.vectors(), vector -> Vectors.scaled(vector, Vectors.sum(vector) < 0 ? -1 : 1));
        ModelInfo info = new ModelInfo("pca", data.schema(), settings.texts(), data.n(), true, data.notes());
        PcaModel model = new PcaModel(
                info,
                covariance.means(),
                units,
                variances,
                Vectors.map(eigen.values(), value -> Math.max(0, value)),
                Matrices.transpose(vectors),
                data.located());
        return new Analysis<>(model, input, () -> report(model), List::of);
    }

    private static Eigen fixed(Covariance covariance, double[] scale, int k) {
        if (k > covariance.mostRank()) {
            throw new Refusal(
                    "This table has at most " + Words.count(covariance.mostRank(), "component") + ", not " + k + ".");
        }
        return covariance.leading(k).of(scale, TopEigen.EXACT);
    }

    private Eigen byShare(Covariance covariance, double[] scale, double total) {
        Covariance.Spectrum spectrum = covariance.spectrum(scale);
        double[] values = spectrum.values(covariance.mostRank());
        int k = 0;
        for (double kept = 0; k < values.length && kept < (settings.get(VARIANCE) - 1e-12) * total; k++) {
            kept += values[k];
        }
        return spectrum.leading(k);
    }

    private static Report report(PcaModel model) {
        Loadings loadings = model.loadingTable().orElseThrow();
        String kept = Words.count(model.dimensions(), "component") + " with "
                + Words.percent(Vectors.sum(model.eigenvalues()) / Vectors.sum(loadings.variances()))
                + " of the variance";
        return Report.on(
                model,
                METHOD.title(),
                List.of("PCA keeps " + kept + "."),
                List.of(Section.of(
                        "Loadings",
                        new Block.Grid(
                                "Loadings",
                                "Variable",
                                loadings.variables(),
                                loadings.dimensions(),
                                loadings.pattern(),
                                Block.Style.CORRELATION))),
                "Principal component analysis of " + Words.count(model.info().rows(), "row") + " kept " + kept + ".",
                Fields.builder()
                        .put("loadings", model.loadings())
                        .put("eigenvalues", model.eigenvalues())
                        .build());
    }
}
