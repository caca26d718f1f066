package org.truefactor.result;

import java.util.List;
import java.util.function.Supplier;
import org.truefactor.data.Input;
import org.truefactor.internal.describe.result.SharedParts;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.Model;

/**
 * A fitted model with its statistics. These are computed on first use, so a caller who wants only the model does not
 * pay for them. An analysis refers to its input; keep only the model or the report to let that go. A method's subclass
 * adds its statistics as typed accessors.
 */
public abstract class Analysis<M extends Model> implements Outcome {
    private final M model;
    private final Supplier<Report> report;
    private final Supplier<List<Chart>> charts;

    /** Takes the input that the model was fitted to, whose rows the charts and some tables show. */
    protected Analysis(M model, Input input) {
        this.model = model;
        Supplier<SharedParts> shared = new Lazy<>(() -> new SharedParts(model, input));
        report = new Lazy<>(() -> shared.get().addedTo(describe()));
        charts = new Lazy<>(() -> shared.get().charts(ownCharts()));
    }

    /** An analysis with no typed statistics. */
    public static <M extends Model> Analysis<M> of(
            M model, Input input, Supplier<Report> report, Supplier<List<Chart>> ownCharts) {
        return new Analysis<>(model, input) {
            @Override
            protected Report describe() {
                return report.get();
            }

            @Override
            protected List<Chart> ownCharts() {
                return ownCharts.get();
            }
        };
    }

    /** Words the report. Called at most once. */
    protected abstract Report describe();

    /** The method's own charts, such as a scree plot; those that any model has are added. Called at most once. */
    protected List<Chart> ownCharts() {
        return List.of();
    }

    /** The fitted model, which holds no rows. */
    public M model() {
        return model;
    }

    @Override
    public final Report report() {
        return report.get();
    }

    @Override
    public final List<Chart> charts() {
        return charts.get();
    }
}
