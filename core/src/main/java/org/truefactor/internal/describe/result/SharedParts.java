package org.truefactor.internal.describe.result;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.internal.result.RowScores;
import org.truefactor.internal.run.Lazy;
import org.truefactor.model.Model;
import org.truefactor.result.Chart;
import org.truefactor.result.Presentation;
import org.truefactor.result.Report;
import org.truefactor.result.Section;

/** The findings, tables and charts that follow from any model and its data, whatever the method. */
public final class SharedParts {
    /** Reading more cells again would slow a plain report, so there only the charts bring the unusual rows. */
    private static final double MOST_CELLS = 500_000;

    private final Model model;
    private final Input input;
    private final Optional<LoadingCurves> curves;
    private final Supplier<Optional<RowCharts>> rows;
    private final boolean rowsInReport;

    public SharedParts(Model model, Input input) {
        this.model = model;
        this.input = input;
        curves = LoadingCurves.of(model);
        rows = new Lazy<>(() -> input instanceof Table table
                ? RowScores.of(model, table)
                        .map(scores -> new RowCharts(model, table, scores, curves.map(LoadingCurves::axis)))
                : Optional.empty());
        rowsInReport = (curves.isPresent() || !model.latent())
                && model.info().rows() * input.schema().size() <= MOST_CELLS;
    }

    /** The method's own first finding and last section stay where they are. */
    public Report addedTo(Report own) {
        List<String> findings = new ArrayList<>(own.findings());
        List<Section> sections = new ArrayList<>(own.sections());
        curves.ifPresent(along -> {
            findings.addAll(Math.min(findings.size(), model.info().converged() ? 1 : 2), along.findings());
            sections.add(0, along.section());
        });
        if (rowsInReport) {
            rows.get()
                    .flatMap(RowCharts::unusual)
                    .ifPresent(section -> sections.add(Math.max(0, sections.size() - 1), section));
        }
        Set<String> peaks = curves.map(LoadingCurves::peakNames).orElse(Set.of());
        Presentation shown = Presentation.of(model.info(), input.name(), input.schema(), peaks);
        return new Report(own.title(), findings, own.diagnostics(), sections, own.methods(), own.result(), shown);
    }

    /** A method's own path diagram takes the place of the usual one. */
    public List<Chart> charts(List<Chart> own) {
        Optional<LoadingCharts> loadings = curves.isPresent() ? Optional.empty() : LoadingCharts.of(model);
        List<Chart> charts = new ArrayList<>();
        curves.ifPresent(along -> charts.addAll(along.charts()));
        loadings.ifPresent(table -> charts.addAll(List.of(table.heat(), table.shares())));
        charts.addAll(own);
        rows.get().ifPresent(points -> charts.addAll(points.charts(!rowsInReport)));
        if (own.stream().noneMatch(Chart.Paths.class::isInstance)) {
            loadings.flatMap(LoadingCharts::paths).ifPresent(charts::add);
        }
        return List.copyOf(charts);
    }
}
