package org.truefactor.knime.swing;

import java.awt.Component;
import java.awt.Container;
import java.awt.Dimension;
import java.awt.Insets;
import java.util.Arrays;
import javax.swing.JComboBox;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.SwingUtilities;
import javax.swing.ToolTipManager;

/** Makes Swing show users' names as typed, where it would take one that starts with an html tag for markup. */
public final class PlainText {
    private static final String NO_HTML = "html.disable";

    private PlainText() {}

    /** Covers the lists, tables and drop-downs in a component, whoever built it. Their tooltips go, having no such switch. */
    public static void apply(Component component) {
        if (component instanceof JTable table) {
            disable(table.getDefaultRenderer(Object.class));
            ToolTipManager.sharedInstance().unregisterComponent(table);
        } else if (component instanceof JList<?> list) {
            disable(list.getCellRenderer());
            ToolTipManager.sharedInstance().unregisterComponent(list);
            // KNIME's renderer sets the list's tooltip as it paints, which registers the list again.
            list.addPropertyChangeListener(
                    JComponent.TOOL_TIP_TEXT_KEY,
                    changed -> SwingUtilities.invokeLater(
                            () -> ToolTipManager.sharedInstance().unregisterComponent(list)));
        } else if (component instanceof JComboBox<?> box) {
            disable(box.getRenderer());
        } else if (component instanceof Container container) {
            Arrays.stream(container.getComponents()).forEach(PlainText::apply);
        }
    }

    /** A named, read-only page of text. */
    public static JComponent page(String name, String text) {
        JTextArea area = area(text);
        area.setMargin(new Insets(8, 8, 8, 8));
        JScrollPane page = new JScrollPane(area);
        page.setName(name);
        page.setPreferredSize(new Dimension(600, 400));
        return page;
    }

    static JTextArea area(String text) {
        JTextArea area = new JTextArea(text);
        area.setEditable(false);
        area.setLineWrap(true);
        area.setWrapStyleWord(true);
        return area;
    }

    private static void disable(Object renderer) {
        if (renderer instanceof JComponent label) {
            label.putClientProperty(NO_HTML, true);
        }
    }
}
