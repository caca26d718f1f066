package org.truefactor.report;

import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.Arrays;
import java.util.List;
import java.util.stream.DoubleStream;
import org.jfree.chart.LegendItem;
import org.jfree.chart.LegendItemCollection;
import org.jfree.chart.axis.AxisLocation;
import org.jfree.chart.axis.AxisSpace;
import org.jfree.chart.axis.AxisState;
import org.jfree.chart.axis.CategoryAxis;
import org.jfree.chart.plot.CategoryPlot;
import org.jfree.chart.plot.PlotOrientation;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.renderer.category.BarRenderer;
import org.jfree.chart.renderer.category.StackedBarRenderer;
import org.jfree.chart.renderer.category.StandardBarPainter;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.jfree.data.category.DefaultCategoryDataset;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.result.Chart;

/** Horizontal bars, which leave room for long names. */
final class BarFigure {
    private BarFigure() {}

    static Figure of(Chart.Bars chart, VariableKeys keys) {
        List<String> rows = keys.labels(chart.rows(), Figure.MOST_LABEL);
        double[][] values = chart.values();
        int parts = chart.parts().size();
        DefaultCategoryDataset data = new DefaultCategoryDataset();
        BarRenderer renderer = chart.stacked() ? new StackedBarRenderer() : new BarRenderer();
        LegendItemCollection legend = new LegendItemCollection();
        for (int part = 0; part < parts; part++) {
            for (int row = 0; row < rows.size(); row++) {
                data.addValue(values[row][part], Integer.valueOf(part), Integer.valueOf(row));
            }
            renderer.setSeriesPaint(part, chart.stacked() && part == parts - 1 ? Palette.RULE : Palette.group(part));
            legend.add(new LegendItem(DisplayText.harmless(chart.parts().get(part)), renderer.getSeriesPaint(part)));
        }
        renderer.setBarPainter(new StandardBarPainter());
        renderer.setShadowVisible(false);
        renderer.setItemMargin(0);
        DoubleStream ends = chart.stacked()
                ? Arrays.stream(values).mapToDouble(Vectors::sum)
                : Arrays.stream(values).flatMapToDouble(Arrays::stream);
        CategoryPlot plot = new CategoryPlot(
                data,
                new Names(rows, chart.rows().stream().map(keys::whole).toList()),
                Axes.covering(chart.axisLabel(), DoubleStream.concat(DoubleStream.of(0), ends), 0, false),
                renderer);
        plot.setOrientation(PlotOrientation.HORIZONTAL);
        plot.setRangeAxisLocation(AxisLocation.BOTTOM_OR_RIGHT);
        plot.setAxisOffset(RectangleInsets.ZERO_INSETS);
        plot.setInsets(new RectangleInsets(4, 0, 2, 14));
        plot.setRangeGridlinePaint(Palette.FAINT);
        plot.setRangeGridlineStroke(Axes.THIN);
        plot.setFixedLegendItems(legend);
        int left = Figure.nameRoom(rows);
        AxisSpace names = new AxisSpace();
        names.setLeft(left);
        plot.setFixedDomainAxisSpace(names);
        int line = Math.max(Figure.lineHeight(rows.size()), chart.stacked() ? 0 : 7 * parts + 5);
        return Figure.of(plot, true, left + 200 > Figure.WIDTH ? left + 360 : Figure.WIDTH, line * rows.size() + 64);
    }

    /** Writes names whole and flush right, where the library's axis would wrap and cut them. */
    @SuppressWarnings("serial") // Figures are drawn, never stored.
    private static final class Names extends CategoryAxis {
        private final List<String> names;
        private final List<String> whole;

        Names(List<String> names, List<String> whole) {
            this.names = names;
            this.whole = whole;
            setLowerMargin(0.11 / names.size());
            setUpperMargin(0.11 / names.size());
            setCategoryMargin(0.22 * (names.size() - 1) / names.size());
        }

        @Override
        public AxisState draw(
                Graphics2D graphics,
                double cursor,
                Rectangle2D plotArea,
                Rectangle2D area,
                RectangleEdge edge,
                PlotRenderingInfo info) {
            for (int i = 0; i < names.size(); i++) {
                double y = getCategoryMiddle(i, names.size(), area, edge);
                new PixelCanvas(graphics, info)
                        .name(names.get(i), whole.get(i), area.getMinX() - Figure.NAME_GAP, y, 1, ChartFont.PLAIN_TEXT);
            }
            return new AxisState(cursor);
        }
    }
}
