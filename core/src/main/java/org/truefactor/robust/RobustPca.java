package org.truefactor.robust;

import java.util.List;
import org.truefactor.components.ComponentEstimator;
import org.truefactor.components.Ppca;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.describe.robust.RobustReport;
import org.truefactor.internal.robust.OutlyingCells;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;

/** PCA with Laplace noise in each cell, which a few wild cells cannot turn. */
public final class RobustPca extends ComponentEstimator<RobustPca, RobustModel> {

    /** The number of components. */
    public static final Option<Integer> COMPONENTS = Ppca.COMPONENTS;

    /** Whether columns are scaled first. */
    public static final Option<Boolean> STANDARDIZE = Ppca.STANDARDIZE;

    /** The residual from which a cell is marked. */
    public static final Option<Double> OUTLIER_CUTOFF = Option.number(
            "outlier-cutoff",
            3.5,
            0.1,
            1000,
            "A cell is marked as outlying when it lies more than this many robust standard deviations from what the model expects. It does not change the components.");

    /** The entry in the catalogue of methods. */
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

    private RobustPca(Settings settings) {
        super(settings, RobustPca::new);
    }

    /** The method with every option at its default. */
    public static RobustPca defaults() {
        return new RobustPca(TableOptions.after(COMPONENTS, STANDARDIZE, OUTLIER_CUTOFF));
    }

    @Override
    public Analysis<RobustModel> analyse(Input input) {
        Settings settings = settings();
        Dataset data = Screening.of(input, settings);
        RobustFit fit = RobustFit.of(data, settings);
        return Analysis.of(
                fit.model(),
                input,
                () -> RobustReport.of(
                        fit.model(),
                        settings,
                        fit.dimension(),
                        fit.refitted(),
                        new OutlyingCells(fit.model(), fit.model()::expected, data)),
                () -> ComponentText.curve(fit.dimension()));
    }
}
