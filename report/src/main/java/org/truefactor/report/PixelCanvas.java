package org.truefactor.report;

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
import org.jfree.chart.plot.Plot;
import org.jfree.chart.plot.PlotRenderingInfo;
import org.jfree.chart.plot.PlotState;

/** Drawing in pixels, for the figures that have no axes and for labels. */
record PixelCanvas(Graphics2D graphics) {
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
                drawing.accept(new PixelCanvas(graphics));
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

    /** Writes text that rises from this point. */
    void slanted(String text, double x, double y, Font font, Color colour) {
        AffineTransform upright = graphics.getTransform();
        graphics.rotate(-Math.PI / 4, x, y);
        text(text, x, y, 0, font, colour);
        graphics.setTransform(upright);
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
