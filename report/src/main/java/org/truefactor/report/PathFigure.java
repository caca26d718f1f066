package org.truefactor.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Shape;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Line2D;
import java.awt.geom.QuadCurve2D;
import java.awt.geom.Rectangle2D;
import java.util.List;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Chart;

/** A path diagram: dimensions on the left, as ovals if they are latent, and variables in boxes on the right. */
final class PathFigure {
    private static final int NODE_HEIGHT = 32;
    private static final int NOISE = 30;
    private static final int LEAST_SPAN = 170;

    private final Chart.Paths chart;
    private final List<String> variables;
    private final List<String> dimensions;
    private final double[][] loadings;
    private final double[][] correlations;
    private final int height;
    private final int nodeLeft;
    private final int nodeWidth;
    private final int boxLeft;
    private final int boxWidth;

    private PathFigure(Chart.Paths chart) {
        this.chart = chart;
        loadings = chart.loadings();
        correlations = chart.correlations();
        variables = DisplayText.fitted(chart.variables(), Figure.MOST_LABEL);
        dimensions = DisplayText.fitted(chart.dimensions(), Figure.MOST_LABEL);
        height = Math.max(variables.size() * (Figure.lineHeight(variables.size()) + 3), 48 * dimensions.size());
        int reach = 0;
        for (int f = 0; f < dimensions.size(); f++) {
            for (int g = 0; g < f; g++) {
                reach = Double.isNaN(correlations[f][g]) ? reach : Math.max(reach, bulge(f, g) + 16);
            }
        }
        nodeLeft = reach + 2;
        nodeWidth = ChartFont.room(ChartFont.BOLD_TEXT, dimensions) + 20;
        boxWidth = Math.max(44, ChartFont.room(ChartFont.PLAIN_TEXT, variables) + 10);
        boxLeft = Math.max(nodeLeft + nodeWidth + LEAST_SPAN, Figure.WIDTH - NOISE - boxWidth);
    }

    static Figure of(Chart.Paths chart) {
        PathFigure figure = new PathFigure(chart);
        return PixelCanvas.figure(figure.boxLeft + figure.boxWidth + NOISE, figure.height, figure::draw);
    }

    private void draw(PixelCanvas sheet) {
        for (int j = 0; j < variables.size(); j++) {
            for (int f = 0; f < dimensions.size(); f++) {
                path(sheet, j, f);
            }
        }
        for (int j = 0; j < variables.size(); j++) {
            variable(sheet, j);
        }
        for (int f = 0; f < dimensions.size(); f++) {
            for (int g = 0; g < f; g++) {
                correlation(sheet, f, g);
            }
            Rectangle2D box = new Rectangle2D.Double(nodeLeft, nodeY(f) - NODE_HEIGHT / 2.0, nodeWidth, NODE_HEIGHT);
            Shape node = chart.latent() ? new Ellipse2D.Double(box.getX(), box.getY(), nodeWidth, NODE_HEIGHT) : box;
            sheet.fill(node, Palette.shade(0.25));
            sheet.draw(node, Palette.POSITIVE, Axes.THIN);
            sheet.text(dimensions.get(f), box.getCenterX(), box.getCenterY(), 0.5, ChartFont.BOLD_TEXT, Palette.INK);
        }
    }

    private void path(PixelCanvas sheet, int j, int f) {
        double loading = loadings[j][f];
        if (Double.isNaN(loading)) {
            return;
        }
        double width = 0.5 + 1.6 * Math.min(1, loading * loading);
        Color colour = loading < 0 ? Palette.NEGATIVE : Palette.POSITIVE;
        sheet.arrow(
                chart.latent()
                        ? new Line2D.Double(nodeLeft + nodeWidth, nodeY(f), boxLeft, variableY(j))
                        : new Line2D.Double(boxLeft, variableY(j), nodeLeft + nodeWidth, nodeY(f)),
                f == strongest(j) ? colour : Palette.translucent(colour, 0.4),
                loading < 0 ? Axes.dashed(width) : new BasicStroke((float) width));
    }

    private void variable(PixelCanvas sheet, int j) {
        double y = variableY(j);
        Rectangle2D box = new Rectangle2D.Double(boxLeft, y - 9, boxWidth, 18);
        sheet.draw(box, Palette.MUTED, Axes.THIN);
        sheet.text(variables.get(j), box.getCenterX(), y, 0.5, ChartFont.PLAIN_TEXT, Palette.INK);
        if (chart.latent()) {
            sheet.arrow(new Line2D.Double(box.getMaxX() + 17, y, box.getMaxX(), y), Palette.RULE, Axes.THIN);
            sheet.text("e", box.getMaxX() + 23, y - 1, 0.5, ChartFont.SMALL_TEXT, Palette.MUTED);
        }
        int f = strongest(j);
        if (f >= 0) {
            double back = 34.0 / (boxLeft - nodeLeft - nodeWidth);
            value(sheet, loadings[j][f], boxLeft - 34, y + back * (nodeY(f) - y));
        }
    }

    private void correlation(PixelCanvas sheet, int f, int g) {
        if (!Double.isNaN(correlations[f][g])) {
            double middle = (nodeY(f) + nodeY(g)) / 2;
            sheet.draw(
                    new QuadCurve2D.Double(nodeLeft, nodeY(g), nodeLeft - 2 * bulge(f, g), middle, nodeLeft, nodeY(f)),
                    Palette.MUTED,
                    Axes.THIN);
            value(sheet, correlations[f][g], nodeLeft - bulge(f, g), middle);
        }
    }

    private static void value(PixelCanvas sheet, double value, double x, double y) {
        sheet.fill(new Rectangle2D.Double(x - 15, y - 6, 30, 12), Color.WHITE);
        sheet.text(Words.fixed(value, 2), x, y, 0.5, ChartFont.SMALL_TEXT, Palette.INK);
    }

    /** The dimension of a variable's largest loading, or -1 if none is drawn. */
    private int strongest(int j) {
        double[] sizes = Vectors.map(loadings[j], value -> Double.isNaN(value) ? 0 : Math.abs(value));
        int f = Vectors.descending(sizes)[0];
        return sizes[f] > 0 ? f : -1;
    }

    private static int bulge(int f, int g) {
        return 17 * (f - g);
    }

    private double nodeY(int f) {
        return (f + 0.5) * height / dimensions.size();
    }

    private double variableY(int j) {
        return (j + 0.5) * height / variables.size();
    }
}
