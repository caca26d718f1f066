package org.truefactor.weka.tab;

import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridLayout;
import java.awt.Insets;
import java.awt.event.ComponentAdapter;
import java.awt.event.ComponentEvent;
import java.util.Arrays;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTextArea;
import javax.swing.ScrollPaneConstants;
import javax.swing.event.DocumentEvent;
import javax.swing.event.DocumentListener;
import javax.swing.text.JTextComponent;

/** Small Swing parts that show users' text as it was typed. */
final class Widgets {
    private Widgets() {}

    static JButton button(String label, String tip, Runnable action) {
        JButton button = new JButton(label);
        button.setName(label);
        button.setToolTipText(tip);
        button.setMargin(new Insets(2, 3, 2, 3));
        button.addActionListener(event -> action.run());
        return button;
    }

    /** Stops a label or a renderer from drawing its text as HTML. */
    static <T extends JComponent> T plain(T component) {
        component.putClientProperty("html.disable", true);
        return component;
    }

    /** Text that wraps, and looks like a label. */
    static JTextArea paragraph(String text) {
        JTextArea area = new JTextArea(text);
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        area.setOpaque(false);
        area.setFont(new JLabel().getFont().deriveFont(Font.PLAIN));
        area.setMargin(new Insets(2, 4, 2, 4));
        return area;
    }

    /** Components of equal width, side by side. */
    static JPanel row(JComponent... parts) {
        JPanel row = new JPanel(new GridLayout(1, 0, 3, 0));
        Arrays.stream(parts).forEach(row::add);
        return row;
    }

    /** A row that takes a second line where the window is narrow, where a FlowLayout would hide what does not fit. */
    static JPanel wrappingRow() {
        int gap = 4;
        JPanel row = new JPanel(new FlowLayout(FlowLayout.RIGHT, gap, 2));
        row.addComponentListener(new ComponentAdapter() {
            @Override
            public void componentResized(ComponentEvent event) {
                Dimension line = row.getLayout().preferredLayoutSize(row);
                row.setPreferredSize(
                        new Dimension(0, line.width - gap > row.getWidth() ? 2 * line.height : line.height));
                row.revalidate();
            }
        });
        return row;
    }

    /** Scrolls up and down only. */
    static JScrollPane scrolling(JComponent content) {
        JScrollPane pane = new JScrollPane(content);
        pane.setHorizontalScrollBarPolicy(ScrollPaneConstants.HORIZONTAL_SCROLLBAR_NEVER);
        pane.getVerticalScrollBar().setUnitIncrement(16);
        return pane;
    }

    /** Runs an action after each change to a field's text. */
    static void onEdit(JTextComponent field, Runnable action) {
        field.getDocument().addDocumentListener(new DocumentListener() {
            @Override
            public void insertUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void removeUpdate(DocumentEvent event) {
                action.run();
            }

            @Override
            public void changedUpdate(DocumentEvent event) {}
        });
    }

    /** A tool tip of several lines. */
    static String tip(String text) {
        return "<html><p width=320>"
                + text.strip().replace("&", "&amp;").replace("<", "&lt;").replaceAll("\n+", "<br>");
    }
}
