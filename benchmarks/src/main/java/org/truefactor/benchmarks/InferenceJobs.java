package org.truefactor.benchmarks;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.confirmatory.ConfirmatoryResult;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.factor.Extraction;
import org.truefactor.factor.FactorAnalysis;
import org.truefactor.factor.FactorResult;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.rotation.Rotation;
import org.truefactor.statistics.StandardErrors;

/** The jobs with standard errors and tests. They use the complete rows, and compute what their peers do by default. */
final class InferenceJobs {
    private InferenceJobs() {}

    static Timing time(Case job, double[][] values) {
        double[][] rows = Arrays.stream(values).filter(Vectors::finite).toArray(double[][]::new);
        Table table = Table.of(job.workload().schema(), rows);
        FactorAnalysis geomin = FactorAnalysis.defaults().withFactors(job.k()).withRotation(Rotation.GEOMIN);
        FactorAnalysis ordinal = geomin.with(FactorAnalysis.CORRELATION, Correlation.POLYCHORIC);
        FactorAnalysis dwls = ordinal.with(FactorAnalysis.EXTRACTION, Extraction.DWLS)
                .with(FactorAnalysis.ERRORS, StandardErrors.ROBUST);
        return switch (job.task()) {
            case ORDINAL_MINRES ->
                Timing.warm(() -> ordinal.withRotation(Rotation.NONE).fit(table), model -> 0);
            case ML_ERRORS ->
                Timing.warm(
                        () -> geomin.with(FactorAnalysis.ERRORS, StandardErrors.NORMAL)
                                .analyse(table)
                                .intervals(),
                        intervals -> 0);
            case DWLS_ERRORS -> Timing.warm(() -> dwls.analyse(table).intervals(), intervals -> 0);
            case DWLS_TEST ->
                Timing.warm(
                        () -> {
                            FactorResult result = dwls.analyse(table);
                            return List.of(result.intervals(), result.scaledFit());
                        },
                        both -> 0);
            case CFA_ML, CFA_MLR, CFA_WLSMV, INVARIANCE -> confirmatory(job, table.schema(), rows);
            default -> throw new IllegalArgumentException(job.name());
        };
    }

    /** Every third row is in the second group, as many as the survey has men. */
    private static Timing confirmatory(Case job, Schema schema, double[][] rows) {
        Case.Task task = job.task();
        int p = schema.size();
        ConfirmatoryAnalysis plain = ConfirmatoryAnalysis.of(IntStream.range(0, p)
                .mapToObj(j -> "f" + (job.workload() == Workload.BFI ? j / job.k() : j % job.k()) + " =~ "
                        + schema.column(j).name())
                .collect(Collectors.joining(";")));
        ConfirmatoryAnalysis analysis =
                switch (task) {
                    case CFA_MLR -> plain.with(ConfirmatoryAnalysis.ERRORS, StandardErrors.ROBUST);
                    case CFA_WLSMV -> plain.with(ConfirmatoryAnalysis.CORRELATION, Correlation.POLYCHORIC);
                    case INVARIANCE -> plain.with(ConfirmatoryAnalysis.GROUP, "g");
                    default -> plain;
                };
        Table table = Table.of(
                Stream.concat(schema.names().stream(), Stream.of("g")).toList(),
                Matrices.of(rows.length, p + 1, (i, j) -> j < p ? rows[i][j] : i % 3 == 2 ? 1 : 0));
        return Timing.warm(
                () -> {
                    ConfirmatoryResult result = analysis.analyse(table);
                    if (task == Case.Task.INVARIANCE) {
                        result.invariance().subList(0, 3).forEach(model -> model.parameters(0));
                        return result.invariance().get(2).fitIndices();
                    }
                    result.loadingErrors();
                    return result.robust() ? result.scaledFit() : result.fitIndices();
                },
                test -> -test.chiSquare());
    }
}
