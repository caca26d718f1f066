package org.truefactor.confirmatory;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Input;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.confirmatory.Estimates;
import org.truefactor.internal.confirmatory.FittedModel;
import org.truefactor.internal.confirmatory.Misfit;
import org.truefactor.internal.describe.confirmatory.ConfirmatoryReport;
import org.truefactor.internal.describe.confirmatory.PathDiagram;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.scale.ItemAnalysis;
import org.truefactor.internal.structure.ScaledTests;
import org.truefactor.model.Loadings;
import org.truefactor.model.Noise;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.ItemSummary;
import org.truefactor.statistics.Residuals;
import org.truefactor.statistics.Scale;
import org.truefactor.syntax.ModelSyntax;
import org.truefactor.syntax.Statement;

/**
 * A confirmatory analysis: the model of all rows and its statistics, each computed on first use. A statistic that is not
 * valid for the fit throws a {@link Refusal} with the code {@code NOT_ESTIMABLE}, whose message gives the reason.
 */
public final class ConfirmatoryResult extends Analysis<ConfirmatoryModel> {
    private final Settings settings;
    private final FittedModel fitted;
    private final List<InvarianceModel> invariance;
    private final Optional<FactorResult> exploration;
    private final Supplier<List<ParameterEstimate>> parameters;
    private final Supplier<List<ModificationIndex>> modificationIndices;

    ConfirmatoryResult(
            ConfirmatoryModel model,
            Input input,
            Settings settings,
            FittedModel fitted,
            List<InvarianceModel> invariance,
            Optional<FactorResult> exploration) {
        super(model, input);
        this.settings = settings;
        this.fitted = fitted;
        this.invariance = List.copyOf(invariance);
        this.exploration = exploration;
        parameters = new Lazy<>(() -> Estimates.of(fitted, 0));
        modificationIndices = new Lazy<>(() -> Misfit.modificationIndices(fitted));
    }

    /** The model that was fitted. */
    public ModelSyntax syntax() {
        return fitted.model().syntax();
    }

    /** The analysis of the other half of the rows, where that suggested the model. */
    public Optional<FactorResult> exploration() {
        return exploration;
    }

    /** The estimator that was used: ML, DWLS or MINRES. */
    public Extraction extraction() {
        return fitted.estimation().extraction();
    }

    /** Whether the errors are robust, and the test to report is {@link #scaledFit()}. */
    public boolean robust() {
        return fitted.estimation().robust();
    }

    /** Those that the model states, then the variances, the factors' covariances, the thresholds and the intercepts. */
    public List<ParameterEstimate> parameters() {
        return parameters.get();
    }

    /**
     * The standard errors of {@link ConfirmatoryModel#loadings()}, with 0 where a loading is fixed at 0. Refused where
     * errors were turned off, the fit did not converge or the information matrix is singular.
     */
    public double[][] loadingErrors() {
        fitted.requireErrors();
        Loadings table = model().loadingTable().orElseThrow();
        double[][] errors =
                new double[table.variables().size()][table.dimensions().size()];
        for (ParameterEstimate each : parameters()) {
            int item = model().info().variables().indexOf(each.parameter().right());
            if (each.parameter().operator() == Statement.Operator.LOADING
                    && item >= 0
                    && each.standardizedError() > 0) {
                errors[item][table.dimensions().indexOf(each.parameter().left())] = each.standardizedError();
            }
        }
        return errors;
    }

    /**
     * The uncorrected test against any moments, with n as its multiplier. After least squares it does not have the
     * chi-square distribution.
     */
    public FitIndices fitIndices() {
        return fitted.fit().test();
    }

    /**
     * The corrected test, with the indices that follow from it and from the corrected test of independence: Yuan and
     * Bentler's for the likelihood, and the scaled and shifted one for least squares. Refused unless {@link #robust()}.
     */
    public FitIndices scaledFit() {
        return fitted.scaledTest();
    }

    /** Whether the table is so large that the variance in {@link #scaledFit()} comes from a random share of the pairs of rows. */
    public boolean sampled() {
        return ScaledTests.sampled(fitted.fit());
    }

    /** The number of free parameters, with the means only where there are gaps or least squares is used. */
    public int freeParameters() {
        return fitted.fit().table().size();
    }

    /** The total over the rows, in the data's units; NaN after least squares. */
    public double logLikelihood() {
        return fitted.logLikelihood();
    }

    /** -2 {@link #logLikelihood()} + 2 {@link #freeParameters()}. */
    public double aic() {
        return 2 * (freeParameters() - logLikelihood());
    }

    /** -2 {@link #logLikelihood()} + {@link #freeParameters()} log n. */
    public double bic() {
        return Noise.bic(logLikelihood(), freeParameters(), model().info().rows());
    }

    /** Observed less implied covariances, each over the two observed standard deviations. */
    public Residuals residuals() {
        return Misfit.residuals(fitted);
    }

    /** Their root mean square with the diagonal and, where the likelihood models them, the means, as lavaan has it. */
    public double srmr() {
        return Misfit.srmr(fitted);
    }

    /** The 50 largest, largest first, among absent loadings and covariances and values that the model fixes. */
    public List<ModificationIndex> modificationIndices() {
        return modificationIndices.get();
    }

    /** One for each factor that items measure. Refused unless the solution is admissible. */
    public List<FactorValidity> validity() {
        if (!model().admissible()) {
            throw new Refusal(
                    Refusal.Code.NOT_ESTIMABLE,
                    "Composite reliability and average variance extracted are left out: they need a proper solution.");
        }
        return model().solution()
                .validity(model().scaleKeys().keys(), fitted.groups().get(0).matrix());
    }

    /** For each factor that items measure, the internal consistency of their raw, keyed sum. */
    public List<Scale> scales() {
        return ItemAnalysis.scales(fitted.groups().get(0).data(), model().scaleKeys());
    }

    /** Each item's distribution. Refused for a supplied matrix. */
    public List<ItemSummary> items() {
        return ItemAnalysis.items(fitted.groups().get(0).data());
    }

    /** The groups' model at each level, from configural to strict; none without {@link ConfirmatoryAnalysis#GROUP}. */
    public List<InvarianceModel> invariance() {
        return invariance;
    }

    @Override
    protected Report describe() {
        return new ConfirmatoryReport(this, fitted.groups().get(0).correlations(), settings).report();
    }

    @Override
    protected List<Chart> ownCharts() {
        return List.of(PathDiagram.of(this));
    }
}
