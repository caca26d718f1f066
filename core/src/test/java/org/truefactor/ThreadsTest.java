package org.truefactor;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Job;
import org.truefactor.run.Monitor;
import org.truefactor.testing.Examples;
import org.truefactor.testing.Planted;

/** Results do not depend on threads, and fits can be stopped. */
class ThreadsTest {
    private static final double[][] ROWS = rows();
    private static final Table TABLE = Table.of(
            Schema.of(Stream.concat(
                            Column.numbered("v", 24).stream(),
                            Stream.of(Column.nominal("side", List.of("low", "high"))))
                    .toList()),
            ROWS);

    private static double[][] rows() {
        double[][] values = Planted.of(2600, 24, 2, 0.7, 1).values();
        return Examples.withGaps(
                Matrices.mapRows(values, row -> Vectors.concat(row, new double[] {row[0] > 0 ? 1 : 0})), 0.1, 1);
    }

    private static Model fit(String method) {
        Estimator<?> estimator = Methods.named(method).defaults();
        Settings settings = estimator.settings().with("components", "2");
        return estimator
                .with(method.equals("mixture") ? settings.with("clusters", "2").with("starts", "2") : settings)
                .fit(TABLE);
    }

    @ParameterizedTest
    @ValueSource(strings = {"pca", "ppca", "mixture", "classifier", "robust", "discrete"})
    void anyNumberOfThreadsFitsAndAppliesTheSameModel(String method) {
        Model alone = Job.run(Monitor.NONE, 1, () -> fit(method));
        Model together = Job.run(Monitor.NONE, 4, () -> fit(method));
        double[][] rows = Arrays.copyOf(ROWS, 200);
        Applier shared = Applier.of(together, TABLE.schema(), together.outputs());
        List<double[]> results = Job.run(Monitor.NONE, 8, () -> Parallel.map(rows.length, i -> shared.apply(rows[i])));
        assertThat(results.toArray(double[][]::new))
                .isDeepEqualTo(
                        Applier.of(alone, TABLE.schema(), alone.outputs()).apply(rows));
    }

    @ParameterizedTest
    @ValueSource(strings = {"pca", "ppca", "mixture", "classifier", "robust", "discrete"})
    void aFitStopsWhenItIsCancelled(String method) {
        AtomicBoolean fitting = new AtomicBoolean();
        Monitor impatient = new Monitor() {
            @Override
            public void progress(String stage, double share) {
                fitting.compareAndSet(false, !stage.startsWith("Reading"));
            }

            @Override
            public boolean cancelled() {
                return fitting.get();
            }
        };
        assertThatThrownBy(() -> Job.run(impatient, () -> fit(method))).isInstanceOf(Cancelled.class);
    }
}
