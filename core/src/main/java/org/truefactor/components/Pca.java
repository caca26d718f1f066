package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;

/** Principal component analysis. */
public final class Pca implements Estimator<PcaModel> {
    public static final Option<Integer> COMPONENTS = Option.integer(
            "components", null, 1, 100_000, "Number of components. By default, as many as hold the share 'variance'.");
    public static final Option<Double> VARIANCE = Option.number(
            "variance", 0.95, 0.001, 1, "Share of the variance to keep, where 'components' is not given.");
    public static final Option<Boolean> STANDARDIZE =
            Option.flag("standardize", true, "Scale each column to variance 1, so that its units do not matter.");
    public static final Option<Solver> SOLVER = Option.choice(
            "solver",
            Solver.DIRECT,
            "How the components are computed: direct (from eigenvectors) or em (by iteration). They agree, and direct is faster. Gaps always need EM.");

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
        return new Pca(
                Settings.of(COMPONENTS, VARIANCE, STANDARDIZE, SOLVER, TableOptions.KEEP_IDENTIFIERS, Option.SEED));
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
        return settings.find(COMPONENTS).map(Components::columns);
    }

    @Override
    public Analysis<PcaModel> analyse(Input input) {
        Dataset data = Screening.of(input, settings);
        PcaFit fit = PcaFit.of(data, settings);
        return Analysis.of(
                fit.model(),
                input,
                () -> PcaReport.of(fit.model(), settings, data.hasGaps()),
                () -> List.of(fit.scree(data, settings)));
    }
}
