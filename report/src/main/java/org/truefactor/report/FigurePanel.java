package org.truefactor.report;

import java.awt.Dimension;
import java.awt.Graphics;
import java.awt.Graphics2D;
import java.awt.event.MouseEvent;
import javax.swing.ToolTipManager;
import org.jfree.chart.entity.ChartEntity;
import org.jfree.chart.entity.EntityCollection;
import org.jfree.chart.entity.StandardEntityCollection;
import org.jspecify.annotations.Nullable;

/** A figure in a scroll pane. A plot on two axes fills the window; any other keeps its shape, and stays legible. */
@SuppressWarnings("serial") // Components are shown, never stored.
final class FigurePanel extends ScrolledPanel {
    private static final double LEAST_ZOOM = 0.75;
    private static final double MOST_ZOOM = 1.1;

    private final Figure figure;
    private EntityCollection places = new StandardEntityCollection();

    FigurePanel(Figure figure) {
        this.figure = figure;
        ToolTipManager.sharedInstance().registerComponent(this);
    }

    private double zoom() {
        return figure.stretches()
                ? 1
                : Math.max(LEAST_ZOOM, Math.min(MOST_ZOOM, (window().width - 8.0) / figure.width()));
    }

    private Dimension window() {
        return getParent() == null ? getSize() : getParent().getSize();
    }

    @Override
    public Dimension getPreferredSize() {
        return figure.stretches()
                ? new Dimension(200, Math.max(150, figure.height() - 170))
                : new Dimension((int) (zoom() * figure.width()), (int) (zoom() * figure.height()) + 8);
    }

    @Override
    protected void paintComponent(Graphics graphics) {
        super.paintComponent(graphics);
        Graphics2D own = (Graphics2D) graphics.create();
        own.scale(zoom(), zoom());
        places = figure.stretches()
                ? figure.draw(own, getWidth(), getHeight())
                : figure.draw(own, figure.width(), figure.height());
        own.dispose();
    }

    /** The library's own look-up would stop at the plot, which lies over its points and has no text. */
    @Override
    public @Nullable String getToolTipText(MouseEvent event) {
        for (int e = places.getEntityCount() - 1; e >= 0; e--) {
            ChartEntity place = places.getEntity(e);
            if (place.getToolTipText() != null
                    && place.getArea().intersects(event.getX() / zoom() - 2, event.getY() / zoom() - 2, 4, 4)) {
                return SwingControls.tip(place.getToolTipText());
            }
        }
        return null;
    }

    @Override
    public boolean getScrollableTracksViewportWidth() {
        return getPreferredSize().width <= window().width;
    }

    @Override
    public boolean getScrollableTracksViewportHeight() {
        return getPreferredSize().height <= window().height;
    }
}
