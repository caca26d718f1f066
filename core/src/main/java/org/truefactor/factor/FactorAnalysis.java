package org.truefactor.factor;

import java.util.List;
import java.util.Optional;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.rotate.DimensionNames;
import org.truefactor.internal.rotate.RotationTarget;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.result.Presentation;
import org.truefactor.rotation.Rotation;
import org.truefactor.rotation.RotationOptions;
import org.truefactor.statistics.StandardErrors;

/**
 * Exploratory factor analysis: the variance that variables share, apart from what is unique to each. Immutable.
 *
 * <pre>{@code
 * FactorModel model = FactorAnalysis.defaults().withFactors(3).fit(Table.of(names, rows));
 * double[] scores = model.scores(row);
 * }</pre>
 */
public final class FactorAnalysis implements Estimator<FactorModel> {
    public static final Option<Integer> FACTORS = Option.integer(
            "factors", null, 1, 10_000, "Number of factors. By default it is chosen from the data, by 'criterion'.");

    /** The rule for the number of factors, where that is not given. */
    public static final Option<FactorCriterion> CRITERION = Option.choice(
            "criterion",
            FactorCriterion.AUTO,
            "How to choose the number of factors, where 'factors' is not given. The default weighs the fall in the eigenvalues and how well the factors sort the variables; the others are the classic rules.");

    public static final Option<Extraction> EXTRACTION = Option.choice(
                    "extraction",
                    Extraction.AUTO,
                    "How to estimate the factors: maximum likelihood, minimum residuals, iterated principal axes or diagonally weighted least squares. By default ml, or minres for a polychoric or indefinite matrix.")
            .refusing(
                    List.of("pca", "pc", "principal-components"),
                    "PCA is not a way to extract factors: it has no unique variances, so it takes noise for structure and inflates the loadings. For components, use the method pca. For factors, set 'extraction' to ml, minres or paf.");
    public static final Option<Correlation> CORRELATION = Option.choice(
            "correlation",
            Correlation.PEARSON,
            "The correlations to factor. Polychoric suits ordered answers with few levels, and spearman suits skewed measurements.");
    public static final Option<Missing> MISSING = Option.choice(
            "missing",
            Missing.AUTO,
            "What to do about gaps: use every observed cell (fiml), each pair's rows (pairwise) or only complete rows (listwise). By default fiml, or pairwise for spearman and polychoric.");
    public static final Option<Scoring> SCORING = Option.choice(
            "scoring",
            Scoring.REGRESSION,
            "How to estimate factor scores: closest to the factors (regression), unbiased (bartlett), uncorrelated (anderson-rubin) or correlated as the factors are (ten-berge).");
    public static final Option<Preset> PRESET = Option.choice(
            "preset",
            Preset.NONE,
            "The preset spss gives SPSS's numbers: listwise deletion, Kaiser normalisation, and its principal axes and promax.");
    public static final Option<Integer> BOOTSTRAP = Option.integer(
            "bootstrap",
            0,
            0,
            100_000,
            "Resamples for 95% intervals of the loadings and factor correlations: 0 for none, or at least 40; 1000 is usual.");
    public static final Option<StandardErrors> ERRORS = Option.choice(
            "errors",
            StandardErrors.NONE,
            "Standard errors and 95% intervals of the loadings, factor correlations and uniquenesses. Robust ones need no normality, and the test is then corrected too; least squares and sampling weights always get them.");

    public static final Option<Boolean> HIERARCHY = Option.flag(
            "hierarchy",
            false,
            "Fit a second-order factor to the factors' correlations, and give the Schmid-Leiman solution, omega hierarchical and the explained common variance.");
    public static final Option<Double> MIN_UNIQUENESS = Option.number(
            "min-uniqueness",
            0.005,
            1e-8,
            0.5,
            "The least share of a variable's variance that is unique to it. A variable at this bound is named as a Heywood case.");

    public static final Method<FactorModel> METHOD = new Method<>(
            "fa",
            "Factor analysis",
            "Factor analysis finds the hidden traits behind the correlations, and separates the variance that variables share from the variance unique to each. PCA counts noise as structure and PPCA gives every variable the same noise, so choose this for questionnaires, tests and columns in different units.",
            List.of(
                    new Method.Reference(
                            "K. G. Joreskog",
                            1967,
                            "Some contributions to maximum likelihood factor analysis",
                            "Psychometrika 32"),
                    new Method.Reference(
                            "R. I. Jennrich", 2002, "A simple general method for oblique rotation", "Psychometrika 67"),
                    new Method.Reference(
                            "J. L. Horn",
                            1965,
                            "A rationale and test for the number of factors in factor analysis",
                            "Psychometrika 30")),
            defaults(),
            FactorModel::read);

    private final Settings settings;

    private FactorAnalysis(Settings settings) {
        this.settings = settings;
    }

    public static FactorAnalysis defaults() {
        return new FactorAnalysis(TableOptions.after(
                FACTORS,
                CRITERION,
                EXTRACTION,
                RotationOptions.ROTATION,
                CORRELATION,
                MISSING,
                SCORING,
                PRESET,
                RotationOptions.NAMES,
                RotationOptions.FLIP,
                RotationOptions.TARGET,
                HIERARCHY,
                TableOptions.GROUP,
                ERRORS,
                BOOTSTRAP,
                RotationOptions.NORMALIZATION,
                RotationOptions.GAMMA,
                RotationOptions.EPSILON,
                RotationOptions.POWER,
                RotationOptions.STARTS,
                MIN_UNIQUENESS,
                Presentation.HIDE_BELOW,
                ParallelAnalysis.DRAWS));
    }

    @Override
    public boolean readsItemsOnly() {
        return true;
    }

    @Override
    public boolean readsOrdinal() {
        return settings.get(CORRELATION) == Correlation.POLYCHORIC;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public FactorAnalysis with(Settings changed) {
        return new FactorAnalysis(changed);
    }

    public <T> FactorAnalysis with(Option<T> option, T value) {
        return with(settings.with(option, value));
    }

    public FactorAnalysis withFactors(int count) {
        return with(FACTORS, count);
    }

    public FactorAnalysis withRotation(Rotation rotation) {
        return with(RotationOptions.ROTATION, rotation);
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return RotationTarget.counting(settings, FACTORS)
                .find(FACTORS)
                .map(k -> Schema.numeric(DimensionNames.of(settings, FactorModel.PREFIX, k))
                        .columns());
    }

    /**
     * Fits the model. Refuses fewer than 3 rows, more factors than the variables identify, columns that depend on one
     * another exactly, and maximum likelihood of a matrix that is not positive definite.
     */
    @Override
    public FactorResult analyse(Input input) {
        return new FactorStages(settings).run(input);
    }
}
