package org.truefactor.report;

import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.Graphics;
import java.awt.GraphicsConfiguration;
import java.awt.Image;
import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.awt.image.ImageObserver;
import java.awt.image.RenderedImage;
import java.awt.image.renderable.RenderableImage;
import java.text.AttributedCharacterIterator;
import org.apache.batik.ext.awt.g2d.AbstractGraphics2D;
import org.apache.batik.ext.awt.g2d.GraphicContext;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.entity.XYItemEntity;

/**
 * Records a figure's flat-coloured shapes and its text as compact SVG. The libraries that do this measure text with the
 * JVM's fonts, and so fail on a server that has none; this needs neither fonts nor a display.
 */
final class SvgGraphics extends AbstractGraphics2D {
    private final StringBuilder out = new StringBuilder();
    private String group = "";

    private SvgGraphics() {
        super(false);
        gc = new GraphicContext();
    }

    /** An svg element, to stand inside HTML. */
    static String inline(Figure figure, String description) {
        return render(figure, description, "");
    }

    /** A file of its own. */
    static String document(Figure figure, String description) {
        return render(
                figure,
                description,
                " xmlns=\"http://www.w3.org/2000/svg\" height=\"" + figure.height()
                        + "\" font-family=\"Helvetica, Arial, sans-serif\"");
    }

    /** Names show their whole text on hover. Points do not, as a file that is passed on should not list every row. */
    private static String render(Figure figure, String description, String attributes) {
        SvgGraphics svg = new SvgGraphics();
        EntityCollection places = figure.draw(svg, figure.width(), figure.height());
        for (int e = 0; e < places.getEntityCount(); e++) {
            ChartEntity place = places.getEntity(e);
            if (place.getToolTipText() != null && !(place instanceof XYItemEntity)) {
                svg.style("");
                svg.out.append(
                        "<g fill-opacity=\"0\"><title>" + DisplayText.escaped(place.getToolTipText()) + "</title>");
                svg.outline(place.getArea());
                svg.out.append("</g>");
            }
        }
        svg.style("");
        return "<svg role=\"img\" aria-label=\"" + DisplayText.escaped(description) + "\"" + attributes + " width=\""
                + figure.width() + "\" viewBox=\"0 0 " + figure.width() + " " + figure.height() + "\">" + svg.out
                + "</svg>";
    }

    @Override
    public void fill(Shape shape) {
        style(paint("fill"));
        outline(shape);
    }

    @Override
    public void draw(Shape shape) {
        BasicStroke stroke = (BasicStroke) getStroke();
        style(" fill=\"none\"" + paint("stroke") + attribute("stroke-width", stroke.getLineWidth())
                + (stroke.getDashArray() == null ? "" : " stroke-dasharray=\"5 3\""));
        outline(shape);
    }

    /** Text is anchored at its middle unless it is flush against something, which {@link PixelCanvas} says by a hint. */
    @Override
    public void drawString(String text, float x, float y) {
        Font font = getFont();
        double along = getRenderingHint(PixelCanvas.ANCHOR) instanceof Double hint ? hint : 0.5;
        style(paint("fill")
                + attribute("font-size", font.getSize())
                + (font.isBold() ? " font-weight=\"bold\"" : "")
                + (along == 0 ? "" : " text-anchor=\"" + (along == 1 ? "end" : "middle") + "\""));
        AffineTransform transform = getTransform();
        Point2D at = transform.transform(new Point2D.Double(x + along * ChartFont.width(font, text), y), null);
        double degrees = Math.toDegrees(Math.atan2(transform.getShearY(), transform.getScaleX()));
        out.append("<text").append(attribute("x", at.getX())).append(attribute("y", at.getY()));
        if (Math.abs(degrees) > 0.1) {
            out.append(" transform=\"rotate(" + number(degrees) + " " + number(at.getX()) + " " + number(at.getY())
                    + ")\"");
        }
        out.append('>').append(DisplayText.escaped(text)).append("</text>");
    }

    @Override
    public FontMetrics getFontMetrics(Font font) {
        return ChartFont.metrics(font);
    }

    /** Elements in a row that look alike share one group. */
    private void style(String attributes) {
        if (!attributes.equals(group)) {
            out.append(group.isEmpty() ? "" : "</g>").append(attributes.isEmpty() ? "" : "<g" + attributes + ">");
            group = attributes;
        }
    }

    private String paint(String role) {
        Color colour = (Color) getPaint();
        return " " + role + "=\"" + Palette.hex(colour) + "\""
                + (colour.getAlpha() == 255 ? "" : attribute(role + "-opacity", colour.getAlpha() / 255.0));
    }

    private void outline(Shape shape) {
        Shape placed = getTransform().createTransformedShape(shape);
        StringBuilder path = new StringBuilder();
        StringBuilder commands = new StringBuilder();
        double[] points = new double[6];
        for (PathIterator step = placed.getPathIterator(null); !step.isDone(); step.next()) {
            int type = step.currentSegment(points);
            commands.append("MLQCZ".charAt(type));
            path.append("MLQCZ".charAt(type));
            for (int i = 0; type != PathIterator.SEG_CLOSE && i < 2 * Math.max(1, type); i++) {
                path.append(i == 0 ? "" : " ").append(number(points[i]));
            }
        }
        Rectangle2D box = placed.getBounds2D();
        if ("MCCCCZ".contentEquals(commands) && Math.abs(box.getWidth() - box.getHeight()) < 0.01) {
            out.append("<circle" + attribute("cx", box.getCenterX()) + attribute("cy", box.getCenterY())
                    + attribute("r", box.getWidth() / 2) + "/>");
        } else {
            out.append("<path d=\"").append(path).append("\"/>");
        }
    }

    private static String attribute(String name, double value) {
        return " " + name + "=\"" + number(value) + "\"";
    }

    private static String number(double value) {
        long tenths = Math.round(10 * Math.abs(value));
        return (value < 0 && tenths > 0 ? "-" : "") + tenths / 10 + (tenths % 10 == 0 ? "" : "." + tenths % 10);
    }

    @Override
    public void dispose() {}

    @Override
    public Graphics create() {
        throw notInFigures();
    }

    @Override
    public void drawString(AttributedCharacterIterator text, float x, float y) {
        throw notInFigures();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, ImageObserver observer) {
        throw notInFigures();
    }

    @Override
    public boolean drawImage(Image image, int x, int y, int width, int height, ImageObserver observer) {
        throw notInFigures();
    }

    @Override
    public void drawRenderedImage(RenderedImage image, AffineTransform transform) {
        throw notInFigures();
    }

    @Override
    public void drawRenderableImage(RenderableImage image, AffineTransform transform) {
        throw notInFigures();
    }

    @Override
    public GraphicsConfiguration getDeviceConfiguration() {
        throw notInFigures();
    }

    @Override
    public void setXORMode(Color colour) {
        throw notInFigures();
    }

    @Override
    public void copyArea(int x, int y, int width, int height, int dx, int dy) {
        throw notInFigures();
    }

    private static UnsupportedOperationException notInFigures() {
        return new UnsupportedOperationException("Figures hold only shapes and plain text.");
    }
}
