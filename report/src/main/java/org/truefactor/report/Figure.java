package org.truefactor.report;

import java.awt.Color;
import java.awt.Graphics2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.jfree.chart.ChartRenderingInfo;
import org.jfree.chart.JFreeChart;
import org.jfree.chart.block.BlockBorder;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.XYPlot;
import org.jfree.chart.text.TextUtils;
import org.jfree.chart.title.LegendTitle;
import org.jfree.chart.ui.RectangleEdge;
import org.jfree.chart.ui.RectangleInsets;
import org.truefactor.result.Chart;

/** A chart as it is drawn, in SVG and in Swing alike, with its size in pixels. Its title and caption stand outside. */
record Figure(JFreeChart chart, int width, int height) {
    /** Two figures of this width stand side by side on a page. */
    static final int WIDTH = 460;

    /** A whole row of the page. */
    static final int WIDE = 940;

    /** The most characters of a name. */
    static final int MOST_LABEL = 44;

    /** Between a row's name and its bars or cells. */
    static final int NAME_GAP = 8;

    static {
        // By default the library draws turned text as outlines, in the JVM's fonts.
        TextUtils.setUseDrawRotatedStringWorkaround(false);
    }

    /** The same in every figure, so that rows line up where two stand side by side. */
    static int lineHeight(int rows) {
        return rows <= 12 ? 28 : 19;
    }

    /** The left margin that the rows' names need. */
    static int nameRoom(List<String> names) {
        return ChartFont.room(ChartFont.PLAIN_TEXT, names) + NAME_GAP;
    }

    static Figure of(Chart chart, VariableKeys keys) {
        if (chart instanceof Chart.Lines lines) {
            return XyFigures.lines(lines);
        } else if (chart instanceof Chart.Curves curves) {
            return XyFigures.curves(curves, keys);
        } else if (chart instanceof Chart.Scatter scatter) {
            return XyFigures.scatter(scatter, keys);
        } else if (chart instanceof Chart.RowPlot rows) {
            return XyFigures.scatter(rows.view(), keys);
        } else if (chart instanceof Chart.Bars bars) {
            return BarFigure.of(bars, keys);
        } else if (chart instanceof Chart.Heat heat) {
            return HeatFigure.of(heat, keys);
        } else if (chart instanceof Chart.Splits splits) {
            return SplitFigure.of(splits, keys);
        }
        return PathFigure.of((Chart.Paths) chart, keys);
    }

    /** Whether it can be drawn at any size, as a plot on two axes can. */
    boolean stretches() {
        return chart.getPlot() instanceof XYPlot;
    }

    /** Draws it, and returns the places that show a text on hover. */
    EntityCollection draw(Graphics2D graphics, double across, double down) {
        ChartRenderingInfo info = new ChartRenderingInfo();
        chart.draw(graphics, new Rectangle2D.Double(0, 0, across, down), info);
        return info.getEntityCollection();
    }

    static Figure of(Plot plot, boolean withLegend, int width, int height) {
        plot.setBackgroundPaint(null);
        plot.setOutlineVisible(false);
        JFreeChart chart = new JFreeChart(null, null, plot, false);
        chart.setBackgroundPaint(Color.WHITE);
        if (withLegend) {
            LegendTitle legend = new LegendTitle(plot);
            legend.setPosition(RectangleEdge.TOP);
            legend.setFrame(BlockBorder.NONE);
            legend.setItemFont(ChartFont.PLAIN_TEXT);
            legend.setItemPaint(Palette.INK);
            legend.setItemLabelPadding(new RectangleInsets(2, 8, 2, 16));
            chart.addLegend(legend);
        }
        return new Figure(chart, width, height);
    }
}
