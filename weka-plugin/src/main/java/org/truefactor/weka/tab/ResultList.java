package org.truefactor.weka.tab;

import java.awt.Font;
import java.awt.GridLayout;
import java.awt.event.KeyEvent;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;

/** The results so far, each with its data and settings. One is shown, or two side by side. */
final class ResultList {
    private final DefaultListModel<ResultEntry> results = new DefaultListModel<>();
    private final JList<ResultEntry> list = new JList<>(results);
    private final JScrollPane panel = Widgets.scrolling(list);

    ResultList(Runnable selectionChanged) {
        list.setName("results");
        list.setCellRenderer((owner, result, index, selected, focused) -> cell(result, selected));
        list.setFixedCellHeight(2 * list.getFontMetrics(list.getFont()).getHeight() + 4);
        list.setFixedCellWidth(200);
        list.setVisibleRowCount(3);
        list.addListSelectionListener(event -> {
            if (!event.getValueIsAdjusting()) {
                selectionChanged.run();
            }
        });
        KeyStroke delete = KeyStroke.getKeyStroke(KeyEvent.VK_DELETE, 0);
        list.registerKeyboardAction(event -> removeSelected(), delete, JComponent.WHEN_FOCUSED);
        JPopupMenu menu = new JPopupMenu();
        menu.add("Delete the selected results").addActionListener(event -> removeSelected());
        list.setComponentPopupMenu(menu);
        panel.setBorder(BorderFactory.createTitledBorder("Results (select two to compare them)"));
    }

    JComponent panel() {
        return panel;
    }

    void add(ResultEntry result) {
        results.addElement(result);
        list.setSelectedValue(result, true);
    }

    void replace(ResultEntry earlier, ResultEntry later) {
        add(later);
        results.removeElement(earlier);
    }

    /** At most two. */
    List<ResultEntry> selected() {
        return list.getSelectedValuesList().stream().limit(2).toList();
    }

    void clearSelection() {
        list.clearSelection();
    }

    private JComponent cell(ResultEntry result, boolean selected) {
        JPanel cell = new JPanel(new GridLayout(2, 1));
        cell.setBackground(selected ? list.getSelectionBackground() : list.getBackground());
        cell.setBorder(BorderFactory.createEmptyBorder(2, 4, 2, 4));
        cell.setToolTipText(Widgets.tip(result + "\n" + result.source()));
        for (String text : List.of(result.toString(), result.source())) {
            JLabel line = Widgets.plain(new JLabel());
            line.setText(text);
            line.setFont(list.getFont().deriveFont(cell.getComponentCount() == 0 ? Font.BOLD : Font.PLAIN));
            line.setForeground(selected ? list.getSelectionForeground() : list.getForeground());
            cell.add(line);
        }
        return cell;
    }

    private void removeSelected() {
        int first = list.getSelectedIndex();
        list.getSelectedValuesList().forEach(results::removeElement);
        list.setSelectedIndex(Math.min(first, results.size() - 1));
    }
}
