package org.truefactor.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.Graphics2D;
import java.awt.RenderingHints;
import java.awt.Shape;
import java.awt.Stroke;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.util.function.Consumer;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;
import org.truefactor.internal.text.Words;

/** Drawing in pixels, for the figures that have no axes and for labels. */
record PixelCanvas(Graphics2D graphics, PlotRenderingInfo info) {
    /** Where along its width a text is fixed: 0 at its start, 0.5 at its middle, 1 at its end. */
    static final RenderingHints.Key ANCHOR = new RenderingHints.Key(0) {
        @Override
        public boolean isCompatibleValue(Object value) {
            return value instanceof Double;
        }
    };

    private static final double HEAD = 7;

    static Figure figure(int width, int height, Consumer<PixelCanvas> drawing) {
        Plot plot = new Plot() {
            private static final long serialVersionUID = 1L;

            @Override
            public String getPlotType() {
                return "Diagram";
            }

            @Override
            public void draw(
                    Graphics2D graphics, Rectangle2D area, Point2D anchor, PlotState parent, PlotRenderingInfo info) {
                drawing.accept(new PixelCanvas(graphics, info));
            }
        };
        return Figure.of(plot, false, width, height);
    }

    /** Writes text centred on y, with the point {@code along} its width at x. */
    void text(String text, double x, double y, double along, Font font, Color colour) {
        graphics.setFont(font);
        graphics.setPaint(colour);
        graphics.setRenderingHint(ANCHOR, along);
        // A typeface much broader than the estimate must not push a name off the left edge.
        double start = Math.max(0, x - along * graphics.getFontMetrics().stringWidth(text));
        graphics.drawString(text, (float) start, (float) (y + 0.35 * font.getSize()));
        graphics.setRenderingHint(ANCHOR, 0.5);
    }

    /** Writes a variable's label, as {@link #text} does, and shows the whole of it on hover. */
    void name(String label, String whole, double x, double y, double along, Font font) {
        text(label, x, y, along, font, Palette.INK);
        if (!label.equals(whole)) {
            int width = ChartFont.width(font, label);
            hover(new Rectangle2D.Double(x - along * width, y - 8, width, 16), whole);
        }
    }

    void hover(Shape area, String text) {
        info.getOwner().getEntityCollection().add(new ChartEntity(area, text));
    }

    /** Writes text that rises from this point. */
    void slanted(String text, double x, double y, Font font, Color colour) {
        AffineTransform upright = graphics.getTransform();
        graphics.rotate(-Math.PI / 4, x, y);
        text(text, x, y, 0, font, colour);
        graphics.setTransform(upright);
    }

    /** Writes a loading or a correlation over a line. */
    void value(double value, double x, double y) {
        fill(new Rectangle2D.Double(x - 15, y - 6, 30, 12), Color.WHITE);
        text(Words.fixed(value, 2), x, y, 0.5, ChartFont.SMALL_TEXT, Palette.INK);
    }

    /** An arrow that is broader for a larger loading or correlation, and dashed for a negative one. */
    void path(Line2D line, double value, boolean faint) {
        double width = 0.5 + 1.6 * Math.min(1, value * value);
        Color colour = value < 0 ? Palette.NEGATIVE : Palette.POSITIVE;
        arrow(
                line,
                faint ? Palette.translucent(colour, 0.4) : colour,
                value < 0 ? Axes.dashed(width) : new BasicStroke((float) width));
    }

    void fill(Shape shape, Color colour) {
        graphics.setPaint(colour);
        graphics.fill(shape);
    }

    void draw(Shape shape, Color colour, Stroke stroke) {
        graphics.setPaint(colour);
        graphics.setStroke(stroke);
        graphics.draw(shape);
    }

    void arrow(Line2D line, Color colour, Stroke stroke) {
        double angle = Math.atan2(line.getY2() - line.getY1(), line.getX2() - line.getX1());
        AffineTransform toTip = AffineTransform.getTranslateInstance(line.getX2(), line.getY2());
        toTip.rotate(angle);
        Path2D head = new Path2D.Double();
        head.moveTo(0, 0);
        head.lineTo(-HEAD, -0.45 * HEAD);
        head.lineTo(-HEAD, 0.45 * HEAD);
        head.closePath();
        draw(new Line2D.Double(line.getP1(), toTip.transform(new Point2D.Double(1 - HEAD, 0), null)), colour, stroke);
        fill(toTip.createTransformedShape(head), colour);
    }
}
