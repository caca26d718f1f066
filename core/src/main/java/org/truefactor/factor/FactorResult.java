package org.truefactor.factor;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.truefactor.data.Input;
import org.truefactor.internal.assess.Assessment;
import org.truefactor.internal.assess.FactorFit;
import org.truefactor.internal.assess.FactorReliability;
import org.truefactor.internal.assess.Inference;
import org.truefactor.internal.assess.Neighbours;
import org.truefactor.internal.assess.Replicator;
import org.truefactor.internal.describe.factor.FactorReport;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.run.Lazy;
import org.truefactor.internal.scale.ItemAnalysis;
import org.truefactor.internal.scale.ScaleKeys;
import org.truefactor.model.ModelInfo;
import org.truefactor.model.Noise;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Analysis;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.rotation.Rotation;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.Adequacy;
import org.truefactor.statistics.AnalyticIntervals;
import org.truefactor.statistics.BootstrapIntervals;
import org.truefactor.statistics.FitIndices;
import org.truefactor.statistics.Hierarchy;
import org.truefactor.statistics.ItemSummary;
import org.truefactor.statistics.NeighbouringSolution;
import org.truefactor.statistics.Reliability;
import org.truefactor.statistics.Replication;
import org.truefactor.statistics.Residuals;
import org.truefactor.statistics.RuleCount;
import org.truefactor.statistics.Scale;

/**
 * A factor analysis: the model and its statistics, each computed on first use. A statistic that is not valid for the
 * fit throws a {@link Refusal} with the code {@code NOT_ESTIMABLE}, whose message gives the reason.
 */
public final class FactorResult extends Analysis<FactorModel> {
    private final Settings settings;
    private final FactorFit fit;
    private final Extraction extraction;
    private final Supplier<ParallelAnalysis> parallel;
    private final RequestedStatistics requested;
    private final Supplier<Replication> replication;
    private final Supplier<List<Scale>> scales;
    private final Inference inference;
    private final Supplier<AnalyticIntervals> intervals;
    private final Supplier<Adequacy> adequacy;
    private final Supplier<Residuals> residuals;
    private final Supplier<List<Reliability>> reliability;
    private final Supplier<double[]> eigenvalues;
    private final Supplier<List<RuleCount>> ruleCounts;
    private final Neighbours neighbours;

    FactorResult(
            FactorModel model,
            Input input,
            Settings settings,
            Replicator replicator,
            Extraction extraction,
            Supplier<ParallelAnalysis> parallel,
            RequestedStatistics requested) {
        super(model, input);
        this.settings = settings;
        fit = replicator.fit();
        this.extraction = extraction;
        this.parallel = parallel;
        this.requested = requested;
        replication =
                new Lazy<>(() -> requested.groups().orElseGet(() -> replicator.ofHalves(settings.get(Option.SEED))));
        scales = new Lazy<>(() -> ItemAnalysis.scales(fit.data(), model.scaleKeys()));
        inference = new Inference(fit, extraction == Extraction.ML, settings.get(FactorAnalysis.ERRORS));
        intervals = new Lazy<>(inference::intervals);
        adequacy = new Lazy<>(() -> Assessment.adequacy(fit.correlations().sample()));
        residuals = new Lazy<>(() -> Assessment.residuals(fit));
        reliability = new Lazy<>(() -> FactorReliability.of(fit, model.scaleKeys()));
        eigenvalues = new Lazy<>(() -> Assessment.eigenvalues(fit));
        neighbours = new Neighbours(fit, Retention.trialRotator(Rotation.OBLIMIN, 1));
        ruleCounts = new Lazy<>(() -> Assessment.rules(fit, parallel.get(), neighbours));
    }

    /** The extraction that was used, which is never {@link Extraction#AUTO}. */
    public Extraction extraction() {
        return extraction;
    }

    /**
     * The likelihood-ratio test and its indices; after least squares, those of the likelihood fit of as many factors.
     * Refused for wide data, and for correlations that are not Pearson's or not positive definite.
     */
    public FitIndices fitIndices() {
        return fit.estimator().test(model().dimensions());
    }

    /**
     * The corrected test, with n as its multiplier, and the indices that follow from it and from the corrected test of
     * independence: Yuan and Bentler's after maximum likelihood, and the scaled and shifted one after least squares.
     * Refused unless the correlations are polychoric or the errors robust, and as {@link #intervals()} is for the data.
     */
    public FitIndices scaledFit() {
        return inference.scaledTest();
    }

    /**
     * The errors that {@link FactorAnalysis#ERRORS} asks for. Refused without that option, and for wide data, Spearman's
     * correlations, a uniqueness at its bound, and a singular information matrix.
     */
    public AnalyticIntervals intervals() {
        return intervals.get();
    }

    /** The total over the rows, in the data's units; NaN unless the normal likelihood of the rows was maximised. */
    public double logLikelihood() {
        return fit.correlations().kind().normalTheory() ? fit.solution().logLikelihood() : Double.NaN;
    }

    /** -2 {@link #logLikelihood()} + q log n, with the means among the q parameters. */
    public double bic() {
        ModelInfo info = model().info();
        return Noise.bic(
                logLikelihood(), Noise.DIAGONAL.parameters(info.variables().size(), model().dimensions()), info.rows());
    }

    /** The matrix that was factored; with gaps and full information, the EM estimate. Refused for wide data. */
    public double[][] correlations() {
        return Assessment.correlations(fit.correlations().sample());
    }

    /**
     * The eigenvalues of the correlation matrix, largest first: all of them, or with over 300 variables and a given
     * number of factors, that many. Refused for wide data with gaps.
     */
    public double[] eigenvalues() {
        return eigenvalues.get().clone();
    }

    /** Refused for wide data, and for a matrix that is not positive definite. */
    public Adequacy adequacy() {
        return adequacy.get();
    }

    /** Refused for wide data. */
    public Residuals residuals() {
        return residuals.get();
    }

    /** One for each factor. */
    public List<Reliability> reliability() {
        return reliability.get();
    }

    /** The number of factors by each classic rule that the data allow. */
    public List<RuleCount> ruleCounts() {
        return ruleCounts.get();
    }

    /**
     * The solutions with one factor fewer, as many and one more, and with any other number that the count found
     * defensible. Refused for wide data, over 300 variables, and gaps that leave no EM covariance.
     */
    public List<NeighbouringSolution> neighbours() {
        return neighbours.table();
    }

    /**
     * A broader or finer number of factors that is defensible too, such as facets beside domains. Each of its factors has
     * two items or more. Empty unless the default criterion chose the number and {@link #neighbours()} exist.
     */
    public OptionalInt otherLevel() {
        return neighbours.otherLevel();
    }

    /** Empty unless {@link FactorAnalysis#BOOTSTRAP} was set and most resamples gave a solution. */
    public Optional<BootstrapIntervals> bootstrap() {
        return requested.bootstrap();
    }

    /** For each factor, the raw items that load most, and at least 0.3, on it. Refused for wide data with gaps. */
    public List<Scale> scales() {
        return scales.get();
    }

    /** Each variable's distribution. Refused for a supplied matrix. */
    public List<ItemSummary> items() {
        return ItemAnalysis.items(fit.data());
    }

    /** The variables that load under 0.3 on every factor. */
    public List<String> weakItems() {
        return ScaleKeys.withSalient(model().loadingTable().orElseThrow(), 0, count -> count == 0);
    }

    /** The variables that load 0.3 or more on several factors, a general one apart. */
    public List<String> crossLoadingItems() {
        return ScaleKeys.withSalient(
                model().loadingTable().orElseThrow(), model().general() ? 1 : 0, count -> count > 1);
    }

    /** Empty unless {@link FactorAnalysis#HIERARCHY} was set, or the rotation is bifactor. */
    public Optional<Hierarchy> hierarchy() {
        return requested.hierarchy();
    }

    /**
     * The fit repeated in the groups of the option 'group' or, without it, in two random halves. Halves are refused for a
     * supplied matrix, a table of over a million cells, and rows too few to fit.
     */
    public Replication replication() {
        return replication.get();
    }

    @Override
    protected Report describe() {
        return new FactorReport(this, fit, inference).report(settings);
    }

    @Override
    protected List<Chart> ownCharts() {
        return Stream.concat(
                        Stream.of(parallel.get().chart()), fit.count().flatMap(count -> neighbours.splits()).stream())
                .toList();
    }
}
