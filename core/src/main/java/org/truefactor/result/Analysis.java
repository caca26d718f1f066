package org.truefactor.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.internal.result.LoadingCharts;
import org.truefactor.internal.result.RowCharts;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.Model;

/**
 * A fitted model with its statistics. These are computed on first use, so a caller who wants only the model does not
 * pay for them. An analysis refers to its input; keep only the model or the report to let that go.
 */
public final class Analysis<M extends Model> implements Outcome {
    private final M model;
    private final Supplier<Report> report;
    private final Supplier<List<Chart>> charts;

    /** Takes the method's own charts, such as a scree plot; those that any model has are added to them. */
    public Analysis(M model, Input input, Supplier<Report> report, Supplier<List<Chart>> ownCharts) {
        this.model = model;
        this.report = new Lazy<>(report);
        this.charts = new Lazy<>(() -> allCharts(model, input, ownCharts.get()));
    }

    public M model() {
        return model;
    }

    @Override
    public Report report() {
        return report.get();
    }

    @Override
    public List<Chart> charts() {
        return charts.get();
    }

    private static List<Chart> allCharts(Model model, Input input, List<Chart> own) {
        Optional<LoadingCharts> loadings = LoadingCharts.of(model);
        List<Chart> charts = new ArrayList<>();
        loadings.ifPresent(table -> charts.addAll(List.of(table.heat(), table.shares())));
        charts.addAll(own);
        if (input instanceof Table table && !model.outputs().isEmpty()) {
            charts.addAll(RowCharts.of(model, table));
        }
        loadings.flatMap(LoadingCharts::paths).ifPresent(charts::add);
        return List.copyOf(charts);
    }
}
