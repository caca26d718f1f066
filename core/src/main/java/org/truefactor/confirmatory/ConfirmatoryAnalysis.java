package org.truefactor.confirmatory;

import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorModel;
import org.truefactor.factor.Missing;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;
import org.truefactor.result.Method;
import org.truefactor.statistics.StandardErrors;
import org.truefactor.syntax.ModelSyntax;

/**
 * Confirmatory factor analysis: estimates and tests a measurement model that was stated in advance. Immutable.
 *
 * <pre>{@code
 * ConfirmatoryResult result = ConfirmatoryAnalysis.of("visual =~ x1 + x2 + x3; verbal =~ x4 + x5 + x6").analyse(table);
 * double rmsea = result.fitIndices().rmsea();
 * }</pre>
 */
public final class ConfirmatoryAnalysis implements Estimator<ConfirmatoryModel> {
    /** See {@link ModelSyntax}. */
    public static final Option<String> MODEL = Option.text(
            "model",
            "The model in lavaan's syntax, such as: visual =~ x1 + x2 + x3; verbal =~ x4 + x5 + x6. Without one, a random half of the rows is explored, and the model that it suggests is tested on the other half.");

    public static final Option<String> GROUP = TableOptions.GROUP;

    public static final Option<String> PARTIAL = Option.text(
            "partial",
            "Parameters that may differ between the groups at every level of invariance, such as: x3 ~ 1; visual =~ x2; x5 ~~ x5; x7 | t1.");

    public static final Option<Boolean> ORTHOGONAL = Option.flag(
            "orthogonal",
            false,
            "Fix the factors' correlations at 0 unless the model frees them, as a bifactor model needs.");

    public static final Option<Correlation> CORRELATION = Option.choice(
            "correlation",
            Correlation.PEARSON,
            "Pearson takes the items as continuous, and polychoric as ordered answers. Spearman is not available.");

    public static final Option<Extraction> EXTRACTION = Option.choice(
            "extraction",
            Extraction.AUTO,
            "How to estimate: maximum likelihood (ml), or diagonally weighted (dwls) or unweighted (minres) least squares. By default ml, or dwls for polychoric correlations.");

    public static final Option<Missing> MISSING = Option.choice(
            "missing",
            Missing.AUTO,
            "What to do about gaps. By default ml uses every observed cell (fiml), and least squares each pair's rows (pairwise); listwise uses only complete rows.");

    public static final Option<StandardErrors> ERRORS = Option.choice(
            "errors",
            StandardErrors.NORMAL,
            "Standard errors. Robust ones need no normality, and the test is then corrected too; least squares and sampling weights always get them.");

    public static final Option<Integer> FACTORS = Option.integer(
            "factors",
            null,
            1,
            10_000,
            "Without a model: the number of factors to explore. By default it is chosen as in fa.");

    public static final Method<ConfirmatoryModel> METHOD = new Method<>(
            "cfa",
            "Confirmatory factor analysis",
            "Confirmatory factor analysis tests a model in which you say which items measure which factor, and whether it holds alike in several groups. Exploratory factor analysis finds such a model, so confirm it on other rows than those that suggested it.",
            List.of(
                    new Method.Reference(
                            "K. G. Joreskog",
                            1969,
                            "A general approach to confirmatory maximum likelihood factor analysis",
                            "Psychometrika 34"),
                    new Method.Reference(
                            "B. Muthen",
                            1984,
                            "A general structural equation model with dichotomous, ordered categorical, and continuous latent variable indicators",
                            "Psychometrika 49"),
                    new Method.Reference(
                            "W. Meredith",
                            1993,
                            "Measurement invariance, factor analysis and factorial invariance",
                            "Psychometrika 58")),
            defaults(),
            ConfirmatoryModel::read);

    private final Settings settings;

    private ConfirmatoryAnalysis(Settings settings) {
        this.settings = settings;
    }

    /** With no model, so that it explores on half of the rows and confirms on the rest. */
    public static ConfirmatoryAnalysis defaults() {
        return new ConfirmatoryAnalysis(TableOptions.after(
                MODEL, GROUP, PARTIAL, ORTHOGONAL, CORRELATION, EXTRACTION, MISSING, ERRORS, FACTORS));
    }

    /** With this model, and otherwise the defaults. */
    public static ConfirmatoryAnalysis of(String model) {
        return defaults().with(MODEL, model);
    }

    /** The model that an exploratory result suggests, with its choices about the table, the correlations and gaps. */
    public static ConfirmatoryAnalysis proposedBy(FactorModel explored) {
        Settings settings = defaults().settings;
        for (Option<?> option :
                Stream.concat(TableOptions.ALL.stream(), Stream.of(Option.SEED)).toList()) {
            settings = settings.with(
                    option.name(), explored.info().settings().getOrDefault(option.name(), option.defaultText()));
        }
        boolean ordinal = CORRELATION
                .format(Correlation.POLYCHORIC)
                .equals(explored.info().settings().get(CORRELATION.name()));
        boolean listwise = MISSING.format(Missing.LISTWISE)
                .equals(explored.info().settings().get(MISSING.name()));
        return new ConfirmatoryAnalysis(settings)
                .with(MODEL, SplitHalf.proposal(explored))
                .with(CORRELATION, ordinal ? Correlation.POLYCHORIC : Correlation.PEARSON)
                .with(MISSING, listwise ? Missing.LISTWISE : Missing.AUTO);
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public ConfirmatoryAnalysis with(Settings changed) {
        return new ConfirmatoryAnalysis(changed);
    }

    /** Sets one option. */
    public <T> ConfirmatoryAnalysis with(Option<T> option, T value) {
        return with(settings.with(option, value));
    }

    @Override
    public boolean readsOrdinal() {
        return settings.get(CORRELATION) == Correlation.POLYCHORIC;
    }

    @Override
    public List<String> namedColumns() {
        return syntax().items();
    }

    @Override
    public boolean readsItemsOnly() {
        return true;
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return Optional.of(syntax().factors().stream().map(Column::numeric).toList())
                .filter(columns -> !columns.isEmpty());
    }

    /**
     * Fits the model to all rows and, with {@link #GROUP}, to the groups at each level of invariance. Refuses a syntax
     * error, an item that the input lacks or that does not vary, a model that is not identified, and no more rows than
     * items.
     */
    @Override
    public ConfirmatoryResult analyse(Input input) {
        ModelSyntax syntax = syntax();
        return syntax.statements().isEmpty()
                ? SplitHalf.run(input, settings)
                : new ConfirmatoryStages(settings, syntax).run(input);
    }

    private ModelSyntax syntax() {
        return ModelSyntax.parse(settings.get(MODEL));
    }
}
