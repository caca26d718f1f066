package org.truefactor.report;

import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.result.LoadingOrder;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Chart;

/** Says what a chart shows, for a reader who cannot see it. */
final class ChartText {
    private ChartText() {}

    static String of(Chart chart, VariableKeys keys) {
        return keys.brief(chart.title() + ". " + content(chart instanceof Chart.RowPlot rows ? rows.view() : chart));
    }

    private static String content(Chart chart) {
        if (chart instanceof Chart.Lines lines) {
            return lines.yLabel() + " by " + lines.xLabel() + ". " + each(lines.series(), ChartText::extremes);
        } else if (chart instanceof Chart.Curves curves) {
            return each(curves.series(), ChartText::extremes);
        } else if (chart instanceof Chart.Scatter scatter) {
            List<String> named = scatter.marks().stream()
                    .filter(mark -> mark.kind() == Chart.Mark.Kind.NAME)
                    .map(Chart.Mark::label)
                    .toList();
            return scatter.yLabel() + " against " + scatter.xLabel() + ". "
                    + each(scatter.groups(), group -> Words.count(group.x().length, "point"))
                    + (named.isEmpty() ? "" : " Named: " + Words.list(named) + ".");
        } else if (chart instanceof Chart.Heat heat) {
            return largest(heat.rows(), heat.columns(), heat.values());
        } else if (chart instanceof Chart.Bars bars) {
            return largest(bars.rows(), bars.parts(), bars.values());
        } else if (chart instanceof Chart.Paths paths) {
            return largest(paths.variables(), paths.dimensions(), paths.loadings());
        }
        return ((Chart.Splits) chart)
                .levels().stream()
                        .map(level -> level.label() + (level.chosen() ? " (chosen): " : ": ")
                                + Words.list(level.factors()) + ".")
                        .collect(Collectors.joining(" "));
    }

    private static String each(List<Chart.Series> all, Function<Chart.Series, String> words) {
        return all.stream()
                .map(series -> series.name() + ": " + words.apply(series) + ".")
                .collect(Collectors.joining(" "));
    }

    private static String extremes(Chart.Series series) {
        double[] x = series.x();
        double[] y = series.y();
        int[] order = Arrays.stream(Vectors.descending(y))
                .filter(i -> Double.isFinite(x[i] + y[i]))
                .toArray();
        IntFunction<String> point = i -> Words.number(y[i]) + " at " + Words.number(x[i]);
        return order.length == 0
                ? "no points"
                : "highest " + point.apply(order[0]) + ", lowest " + point.apply(order[order.length - 1]);
    }

    private static String largest(List<String> rows, List<String> columns, double[][] values) {
        StringBuilder text = new StringBuilder(Words.count(rows.size(), "row") + ". The largest in size:");
        for (int j = 0; j < columns.size() && !rows.isEmpty(); j++) {
            int i = LoadingOrder.mainColumn(Matrices.column(values, j), rows.size());
            text.append(
                    Double.isNaN(values[i][j])
                            ? ""
                            : " " + columns.get(j) + ", " + rows.get(i) + " (" + Words.fixed(values[i][j], 2) + ").");
        }
        return text.toString();
    }
}
