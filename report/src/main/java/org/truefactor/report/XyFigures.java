package org.truefactor.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.NumberAxis;
import org.jfree.chart.plot.CombinedDomainXYPlot;
import org.jfree.chart.plot.SeriesRenderingOrder;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.renderer.xy.XYLineAndShapeRenderer;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.chart.util.ShapeUtils;
import org.jfree.data.xy.DefaultXYDataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.result.Chart;

/** Curves and scatter plots. Series differ in shape as well as colour, so they survive a grey print. */
final class XyFigures {
    private static final int HEIGHT = 380;

    private XyFigures() {}

    static Figure lines(Chart.Lines chart) {
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, true);
        renderer.setDrawSeriesLineAsPath(true);
        for (int s = 0; s < chart.series().size(); s++) {
            renderer.setSeriesPaint(s, Palette.group(s));
            renderer.setSeriesStroke(s, s % 2 == 0 ? new BasicStroke(1.8f) : Axes.dashed(1.8));
            renderer.setSeriesShape(s, symbol(s, chart.series().get(s).x().length > 40 ? 1.5f : 3));
        }
        XYPlot plot = plot(chart.series(), renderer);
        plot.setDomainAxis(Axes.covering(chart.xLabel(), all(chart.series(), Chart.Series::x), 0.04, true));
        plot.setRangeAxis(Axes.covering(chart.yLabel(), all(chart.series(), Chart.Series::y), 0.06, false));
        plot.setDomainGridlinesVisible(false);
        plot.setSeriesRenderingOrder(SeriesRenderingOrder.FORWARD);
        return Figure.of(plot, chart.series().size() > 1, Figure.WIDTH, HEIGHT);
    }

    /** One panel for each curve, over one axis that runs as the columns do. */
    static Figure curves(Chart.Curves chart, VariableKeys keys) {
        NumberAxis along = Axes.covering(chart.xLabel(), all(chart.series(), Chart.Series::x), 0, false);
        CombinedDomainXYPlot panels = new CombinedDomainXYPlot(along);
        for (Chart.Series series : chart.series()) {
            double[] x = series.x();
            double[] y = series.y();
            along.setInverted(x[0] > x[x.length - 1]);
            XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(true, false);
            renderer.setDrawSeriesLineAsPath(true);
            renderer.setSeriesPaint(0, Palette.POSITIVE);
            renderer.setSeriesStroke(0, new BasicStroke(1.4f));
            XYPlot panel = plot(List.of(series), renderer);
            NumberAxis up = Axes.covering(
                    series.name(),
                    DoubleStream.concat(Arrays.stream(y), DoubleStream.of(0)),
                    series.labels().stream().allMatch(String::isEmpty) ? 0.05 : 0.3,
                    false);
            up.setTickUnit(Axes.ticks(up, 4, false));
            panel.setRangeAxis(up);
            panel.setRangeZeroBaselineVisible(true);
            panel.setRangeZeroBaselinePaint(Palette.MUTED);
            panel.setBackgroundPaint(null);
            panel.setOutlinePaint(Palette.RULE);
            panel.addAnnotation(new ScatterMarks(
                    IntStream.range(0, series.labels().size())
                            .filter(i -> !series.labels().get(i).isEmpty())
                            .mapToObj(i -> new Chart.Mark(
                                    Chart.Mark.Kind.NAME, series.labels().get(i), x[i], y[i]))
                            .toList(),
                    keys));
            panels.add(panel);
        }
        panels.setGap(10);
        panels.setInsets(new RectangleInsets(6, 2, 2, 20));
        return Figure.of(panels, false, Figure.WIDE, 60 + 125 * chart.series().size());
    }

    static Figure scatter(Chart.Scatter chart, VariableKeys keys) {
        List<Chart.Series> groups = chart.groups();
        boolean crowded = all(groups, Chart.Series::x).count() > 400;
        boolean backdrop =
                groups.size() == 1 && chart.marks().stream().anyMatch(mark -> mark.kind() == Chart.Mark.Kind.ARROW);
        XYLineAndShapeRenderer renderer = new XYLineAndShapeRenderer(false, true);
        renderer.setDefaultToolTipGenerator(
                (data, s, i) -> groups.get(s).labels().isEmpty()
                        ? null
                        : keys.brief(groups.get(s).labels().get(i)));
        for (int s = 0; s < groups.size(); s++) {
            Color colour = chart.grades() == 0 ? Palette.group(backdrop ? 4 : s) : Palette.grade(s, chart.grades());
            renderer.setSeriesPaint(s, Palette.translucent(colour, crowded ? 0.6 : 0.8));
            renderer.setSeriesShape(s, symbol(s, crowded ? 2 : 3));
        }
        XYPlot plot = plot(groups, renderer);
        DoubleStream xs = DoubleStream.concat(
                all(groups, Chart.Series::x), chart.marks().stream().mapToDouble(Chart.Mark::x));
        DoubleStream ys = DoubleStream.concat(
                all(groups, Chart.Series::y), chart.marks().stream().mapToDouble(Chart.Mark::y));
        plot.setDomainAxis(Axes.covering(chart.xLabel(), xs, 0.06, false));
        plot.setRangeAxis(Axes.covering(chart.yLabel(), ys, 0.06, false));
        plot.addAnnotation(new ScatterMarks(chart.marks(), keys));
        return Figure.of(plot, groups.size() > 1, Figure.WIDTH, HEIGHT + 20 * ((groups.size() - 1) / 3));
    }

    private static XYPlot plot(List<Chart.Series> series, XYLineAndShapeRenderer renderer) {
        DefaultXYDataset data = new DefaultXYDataset();
        LegendItemCollection legend = new LegendItemCollection();
        List<String> names =
                DisplayText.fitted(series.stream().map(Chart.Series::name).toList(), Figure.MOST_LABEL);
        for (int s = 0; s < series.size(); s++) {
            double[] y = Vectors.map(series.get(s).y(), value -> Double.isFinite(value) ? value : Double.NaN);
            data.addSeries(s, new double[][] {series.get(s).x(), y});
            legend.add(new LegendItem(names.get(s), null, null, null, symbol(s, 4), renderer.getSeriesPaint(s)));
        }
        renderer.setDrawOutlines(false);
        XYPlot plot = new XYPlot(data, null, null, renderer);
        plot.setFixedLegendItems(legend);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(6, 2, 2, 14));
        plot.setDomainGridlinePaint(Palette.FAINT);
        plot.setRangeGridlinePaint(Palette.FAINT);
        plot.setDomainGridlineStroke(Axes.THIN);
        plot.setRangeGridlineStroke(Axes.THIN);
        return plot;
    }

    private static DoubleStream all(List<Chart.Series> series, Function<Chart.Series, double[]> coordinate) {
        return series.stream().map(coordinate).flatMapToDouble(Arrays::stream);
    }

    private static Shape symbol(int index, float radius) {
        return switch (index % 5) {
            case 0 -> new Ellipse2D.Float(-radius, -radius, 2 * radius, 2 * radius);
            case 1 -> ShapeUtils.createUpTriangle(1.1f * radius);
            case 2 -> new Rectangle2D.Float(-0.9f * radius, -0.9f * radius, 1.8f * radius, 1.8f * radius);
            case 3 -> ShapeUtils.createDiamond(1.25f * radius);
            default -> ShapeUtils.createDownTriangle(1.1f * radius);
        };
    }
}
