package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.Preset;
import org.truefactor.internal.components.PredictionError;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.describe.ReportDraft;
import org.truefactor.internal.describe.components.ComponentText;
import org.truefactor.internal.describe.components.PcaReport;
import org.truefactor.internal.describe.components.PredictionSection;
import org.truefactor.internal.rotate.DimensionNames;
import org.truefactor.internal.rotate.RotationTarget;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Method;
import org.truefactor.result.Presentation;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;

/** Principal component analysis. */
public final class Pca extends ComponentEstimator<Pca, PcaModel> {

    /** The number of components. */
    public static final Option<Integer> COMPONENTS =
            Option.integer("components", null, 1, 100_000, "Number of components. By default 'criterion' chooses.");

    /** The rule for the number of components, where that is not given. */
    public static final Option<PcaCriterion> CRITERION = Option.choice(
            "criterion",
            PcaCriterion.VARIANCE,
            "How to choose the number of components, where 'components' is not given: by the share 'variance', or by a classic rule.");

    /** The share of the variance to keep. */
    public static final Option<Double> VARIANCE = Option.number(
            "variance", 0.95, 0.001, 1, "Share of the variance to keep, where 'components' is not given.");

    /** Whether columns are scaled first. */
    public static final Option<Boolean> STANDARDIZE =
            Option.flag("standardize", true, "Scale each column to variance 1, so that its units do not matter.");

    /** As {@link RotationOptions#ROTATION}, but none by default. The other {@link RotationOptions} apply too. */
    public static final Option<Rotation> ROTATION = Option.choice(
            "rotation",
            Rotation.NONE,
            "How to turn the components so that each is easy to name. They are still components, not factors. Their scores then have variance 1.");

    /** Reproduces what SPSS's FACTOR command gives by default. */
    public static final Option<Preset> PRESET = Option.choice(
            "preset",
            Preset.NONE,
            "The preset spss gives SPSS's principal components: listwise deletion, Kaiser's criterion unless another is chosen, Kaiser normalisation, its promax, and scores of variance 1.");

    /** The folds of the cross-validated error. */
    public static final Option<Integer> FOLDS = Option.integer(
            "folds",
            null,
            2,
            100_000,
            "Folds for the cross-validated error of each number of components. By default 5, and none on a large table. It does not change the components.");

    /** How complete rows are solved. */
    public static final Option<Solver> SOLVER = Option.choice(
            "solver",
            Solver.DIRECT,
            "How the components are computed: direct (from eigenvectors) or em (by iteration). They agree, and direct is faster. Gaps always need EM.");

    /** The entry in the catalogue of methods. */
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

    private Pca(Settings settings) {
        super(settings, Pca::new);
    }

    /** The method with every option at its default. */
    public static Pca defaults() {
        return new Pca(TableOptions.after(
                COMPONENTS,
                CRITERION,
                VARIANCE,
                ROTATION,
                STANDARDIZE,
                PRESET,
                RotationOptions.NAMES,
                RotationOptions.FLIP,
                RotationOptions.TARGET,
                RotationOptions.NORMALIZATION,
                RotationOptions.GAMMA,
                RotationOptions.EPSILON,
                RotationOptions.POWER,
                RotationOptions.STARTS,
                Presentation.HIDE_BELOW,
                FOLDS,
                SOLVER));
    }

    @Override
    public Analysis<PcaModel> analyse(Input input) {
        boolean spss = settings().get(PRESET) == Preset.SPSS;
        Settings settings = implied(spss);
        Dataset screened = Screening.of(input, settings);
        Dataset data = spss ? screened.listwise() : screened;
        PcaFit fit = PcaFit.of(data, settings);
        Supplier<PredictionError> error = new Lazy<>(() -> fit.predictionError(data, settings));
        return Analysis.of(
                fit.model(),
                input,
                () -> PcaReport.of(fit.model(), settings, data.hasGaps(), error),
                () -> Stream.concat(
                                Stream.of(ComponentText.scree(
                                        fit.scree(), fit.model().dimensions(), PcaFit.chance(data, settings))),
                                new ReportDraft().ifValid(error).map(PredictionSection::chart).stream())
                        .toList());
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return implied(false)
                .find(COMPONENTS)
                .map(k -> Schema.numeric(DimensionNames.of(settings(), ComponentRotation.PREFIX, k))
                        .columns());
    }

    /** The settings, with the number that a target implies and the criterion that SPSS uses. */
    private Settings implied(boolean spss) {
        Settings settings = RotationTarget.counting(settings(), COMPONENTS);
        boolean unset = settings.get(CRITERION) == PcaCriterion.VARIANCE
                && settings.text(VARIANCE).equals(VARIANCE.defaultText());
        return spss && unset ? settings.with(CRITERION, PcaCriterion.KAISER) : settings;
    }
}
