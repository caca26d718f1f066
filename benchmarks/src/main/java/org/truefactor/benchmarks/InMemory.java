package org.truefactor.benchmarks;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.benchmarks.accuracy.ClusterStudy;
import org.truefactor.components.Pca;
import org.truefactor.components.Ppca;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.internal.correlate.Polychoric;
import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.data.NullEigenvalues;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.retain.ParallelAnalysis;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.mixture.DensityClassifier;
import org.truefactor.mixture.Mixture;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Noise;
import org.truefactor.model.Output;
import org.truefactor.rotation.Rotation;

/** Times one case on rows in memory, in a JVM of its own. Arguments: the case's name, the seed, and "ours" or "weka". */
public final class InMemory {
    private InMemory() {}

    public static void main(String[] arguments) throws IOException {
        Case job = Case.all().stream()
                .filter(each -> each.name().equals(arguments[0]))
                .findFirst()
                .orElseThrow();
        int seed = Integer.parseInt(arguments[1]);
        double[][] values = job.workload().values(seed);
        Timing timing = job.task().weka()
                ? WekaFilters.time(job, values, arguments[2].equals("ours"))
                : time(job, values, seed);
        System.out.println(timing.seconds() + " " + timing.objective());
    }

    private static Timing time(Case job, double[][] values, int seed) throws IOException {
        Table table = job.workload().table(values);
        FactorAnalysis factors = FactorAnalysis.defaults().withFactors(job.k());
        FactorAnalysis unrotated = factors.withRotation(Rotation.NONE);
        return switch (job.task()) {
            case FA, FA_CONVERGED ->
                Timing.warm(
                        () -> unrotated.fit(table),
                        model -> Vectors.sum(Matrices.column(apply(model, Output.LOG_DENSITY, values), 0)));
            // lavaan and psych compute their fit statistics too, so we do.
            case FIML ->
                Timing.warm(
                        () -> unrotated.analyse(table).report(),
                        report -> report.result().number("logLikelihood"));
            case MINRES ->
                Timing.warm(
                        () -> factors.with(FactorAnalysis.EXTRACTION, Extraction.MINRES)
                                .analyse(table)
                                .report(),
                        report -> -squares(report.result()
                                        .matrix("residualCorrelations", values[0].length, values[0].length))
                                / 2);
            case POLYCHORIC ->
                Timing.warm(
                        () -> {
                            Polychoric polychoric = Polychoric.of(Rows.of(table));
                            return polychoric
                                    .estimate(Pairwise.of(polychoric.scored()).correlations())
                                    .correlations();
                        },
                        InMemory::squares);
            case PARALLEL -> Timing.warm(() -> parallel(table), ParallelAnalysis::count);
            case PPCA, COMPLETION ->
                Timing.warm(
                        () -> Ppca.defaults().withComponents(job.k()).fit(table),
                        model -> -imputationError(
                                apply(model, Output.IMPUTATION, values),
                                job.workload().truth(seed),
                                values));
            case PCA ->
                Timing.warm(
                        () -> Pca.defaults()
                                .withComponents(job.k())
                                .with(Pca.STANDARDIZE, false)
                                .fit(table),
                        model -> Vectors.sum(model.eigenvalues()));
            case SCORE -> {
                Model model = unrotated.fit(Table.of(table.schema(), Arrays.copyOf(values, 5000)));
                yield Timing.warm(() -> apply(model, Output.SCORES, values), InMemory::squares);
            }
            case ROTATE -> {
                double[][] loadings = unrotated.fit(table).loadings();
                yield Timing.warm(
                        () -> new Rotator(factors.settings(), false).rotate(loadings),
                        rotated -> -rotated.search().criterion());
            }
            case BOOTSTRAP ->
                Timing.warm(
                        () -> factors.with(FactorAnalysis.BOOTSTRAP, 200)
                                .analyse(table)
                                .report(),
                        report -> Math.sqrt(squares(report.result()
                                .fields("bootstrap")
                                .fields("loadings")
                                .matrix("standardErrors", values[0].length, job.k()))));
            case MIXTURE ->
                Timing.warm(
                        () -> Mixture.defaults()
                                .with(Mixture.CLUSTERS, Workload.GROUP_COUNT)
                                .with(Mixture.COMPONENTS, job.k())
                                .with(Mixture.NOISE, Noise.DIAGONAL)
                                .analyse(table)
                                .report(),
                        report -> -report.result().fields("fit").number("bic"));
            case MIXTURE_SEARCH -> search(table, values, job.workload().labels());

            case CLASSIFIER -> classifier(table.schema(), values);
            default -> InferenceJobs.time(job, values);
        };
    }

    private static Timing search(Table table, double[][] values, int[] labels) {
        return Timing.warm(
                () -> Mixture.defaults().fit(table), model -> ClusterStudy.adjustedRand(model, values, labels));
    }

    /** Fits the first half of the rows, and scores the mean log-probability of the true class in the second. */
    private static Timing classifier(Schema schema, double[][] values) {
        int half = values.length / 2;
        List<Column> columns = new ArrayList<>(schema.columns());
        columns.add(Workload.group());
        Table training = Table.of(
                Schema.of(columns),
                Matrices.of(
                        half, columns.size(), (i, j) -> j < schema.size() ? values[i][j] : i % Workload.GROUP_COUNT));
        double[][] unseen = Arrays.copyOfRange(values, half, values.length);
        return Timing.warm(
                () -> apply(DensityClassifier.defaults().fit(training), Output.MEMBERSHIP, unseen),
                found -> Vectors.sum(Vectors.of(half, i -> Math.log(found[i][1 + i % Workload.GROUP_COUNT]))) / half);
    }

    /** On pairwise correlations, as psych's is. */
    private static ParallelAnalysis parallel(Table table) {
        Rows rows = Rows.of(table);
        Pairwise pairs = Pairwise.of(rows);
        int p = rows.schema().size();
        Covariance.Spectrum spectrum =
                Covariance.of(pairs.correlations(), new double[p], rows.n()).spectrum(Vectors.filled(p, 1));
        return ParallelAnalysis.of(spectrum, p, NullEigenvalues.inflated(pairs.inflation(rows.n()), rows.n()), 100, 1);
    }

    private static double[][] apply(Model model, Output output, double[][] values) {
        return Applier.of(model, model.info().variables(), List.of(output)).apply(values);
    }

    private static double squares(double[][] matrix) {
        return Arrays.stream(matrix).mapToDouble(row -> Vectors.dot(row, row)).sum();
    }

    private static double imputationError(double[][] filled, double[][] truth, double[][] gappy) {
        Matrices.addTo(filled, -1, truth);
        return Math.sqrt(squares(filled)
                / Arrays.stream(gappy).mapToInt(row -> Vectors.gaps(row).length).sum());
    }
}
