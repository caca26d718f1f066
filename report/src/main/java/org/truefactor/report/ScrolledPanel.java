package org.truefactor.report;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.Rectangle;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.Scrollable;

/** A white panel that says for itself whether it follows its scroll pane's width and height. */
@SuppressWarnings("serial") // Components are shown, never stored.
abstract class ScrolledPanel extends JPanel implements Scrollable {
    JComponent scrolling() {
        setBackground(Color.WHITE);
        JScrollPane pane = new JScrollPane(this);
        pane.setBorder(null);
        pane.getViewport().setBackground(Color.WHITE);
        return pane;
    }

    @Override
    public Dimension getPreferredScrollableViewportSize() {
        return getPreferredSize();
    }

    @Override
    public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
        return 18;
    }

    @Override
    public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
        return visible.height;
    }
}
