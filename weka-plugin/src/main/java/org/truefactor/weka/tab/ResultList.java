package org.truefactor.weka.tab;

import java.awt.event.KeyEvent;
import java.util.Optional;
import javax.swing.BorderFactory;
import javax.swing.DefaultListModel;
import javax.swing.JComponent;
import javax.swing.JList;
import javax.swing.JPopupMenu;
import javax.swing.JScrollPane;
import javax.swing.KeyStroke;
import javax.swing.ListSelectionModel;

/** The results so far, one of which is shown. */
final class ResultList {
    private final DefaultListModel<ResultEntry> results = new DefaultListModel<>();
    private final JList<ResultEntry> list = new JList<>(results);
    private final JScrollPane panel = new JScrollPane(list);

    ResultList(Runnable selectionChanged) {
        list.setName("results");
        list.setVisibleRowCount(4);
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.addListSelectionListener(event -> {
            if (!event.getValueIsAdjusting()) {
                selectionChanged.run();
            }
        });
        KeyStroke delete = KeyStroke.getKeyStroke(KeyEvent.VK_DELETE, 0);
        list.registerKeyboardAction(event -> removeSelected(), delete, JComponent.WHEN_FOCUSED);
        JPopupMenu menu = new JPopupMenu();
        menu.add("Delete the selected result").addActionListener(event -> removeSelected());
        list.setComponentPopupMenu(menu);
        panel.setBorder(BorderFactory.createTitledBorder("Result list"));
    }

    JComponent panel() {
        return panel;
    }

    void add(ResultEntry result) {
        results.addElement(result);
        list.setSelectedValue(result, true);
    }

    Optional<ResultEntry> selected() {
        return Optional.ofNullable(list.getSelectedValue());
    }

    void clearSelection() {
        list.clearSelection();
    }

    private void removeSelected() {
        int index = list.getSelectedIndex();
        if (index >= 0) {
            results.remove(index);
            list.setSelectedIndex(Math.min(index, results.size() - 1));
        }
    }
}
