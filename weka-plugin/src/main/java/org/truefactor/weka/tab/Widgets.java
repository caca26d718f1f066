package org.truefactor.weka.tab;

import java.awt.Font;
import java.awt.Insets;
import javax.swing.JButton;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTextArea;

/** Small Swing parts that show users' text as it was typed. */
final class Widgets {
    private Widgets() {}

    static JButton button(String label, String tip, Runnable action) {
        JButton button = new JButton(label);
        button.setName(label);
        button.setToolTipText(tip);
        button.setMargin(new Insets(2, 4, 2, 4));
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

    /** A tool tip of several lines. */
    static String tip(String help) {
        return "<html><p width=320>" + help.replace("&", "&amp;").replace("<", "&lt;");
    }
}
