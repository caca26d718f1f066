package org.truefactor.robust;

import java.util.List;
import java.util.Optional;
import org.truefactor.components.Components;
import org.truefactor.components.Ppca;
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

/** PCA with Laplace noise in each cell, which a few wild cells cannot turn. */
public final class RobustPca implements Estimator<RobustModel> {
    public static final Option<Integer> COMPONENTS = Ppca.COMPONENTS;
    public static final Option<Boolean> STANDARDIZE = Ppca.STANDARDIZE;
    public static final Option<Double> OUTLIER_CUTOFF = Option.number(
            "outlier-cutoff",
            3.5,
            0.1,
            1000,
            "A cell is marked as outlying when it lies more than this many robust standard deviations from what the model expects. It does not change the components.");

    public static final Method<RobustModel> METHOD = new Method<>(
            "robust",
            "Robust PCA",
            "Robust PCA finds components that a few wild cells, such as typing errors or sensor spikes, cannot turn, and marks those cells. Unlike PCA and PPCA it counts each error by its size, not by its square.",
            List.of(new Method.Reference(
                    "J. Gao",
                    2008,
                    "Robust L1 principal component analysis and its Bayesian variational inference",
                    "Neural Computation 20")),
            defaults(),
            RobustModel::read);

    private final Settings settings;

    private RobustPca(Settings settings) {
        this.settings = settings;
    }

    public static RobustPca defaults() {
        return new RobustPca(
                Settings.of(COMPONENTS, STANDARDIZE, OUTLIER_CUTOFF, TableOptions.KEEP_IDENTIFIERS, Option.SEED));
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public RobustPca with(Settings changed) {
        return new RobustPca(changed);
    }

    public <T> RobustPca with(Option<T> option, T value) {
        return with(settings.with(option, value));
    }

    public RobustPca withComponents(int count) {
        return with(COMPONENTS, count);
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return settings.find(COMPONENTS).map(Components::columns);
    }

    @Override
    public Analysis<RobustModel> analyse(Input input) {
        Dataset data = Screening.of(input, settings);
        RobustFit fit = RobustFit.of(data, settings);
        return Analysis.of(fit.model(), input, () -> RobustReport.of(fit, data, settings), fit.dimension()::charts);
    }
}
