package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;

/** A list in which to put an answer scale's labels in order, and to set aside those that are no answer. */
final class LabelOrderEditor {
    private final DefaultListModel<String> labels = new DefaultListModel<>();
    private final JList<String> list = new JList<>(labels);
    private final Set<String> gaps = new LinkedHashSet<>();
    private final JPanel panel = new JPanel(new BorderLayout(6, 0));

    LabelOrderEditor(Collection<String> found) {
        labels.addAll(found);
        DefaultListCellRenderer plain = Widgets.plain(new DefaultListCellRenderer());
        list.setName("labels");
        list.setCellRenderer((owner, label, index, selected, focused) -> plain.getListCellRendererComponent(
                owner, gaps.contains(label) ? label + "   (no answer)" : label, index, selected, focused));
        list.setSelectionMode(ListSelectionModel.SINGLE_SELECTION);
        list.setSelectedIndex(0);
        list.setVisibleRowCount(10);
        list.setFixedCellWidth(300);
        JPanel buttons = new JPanel(new GridLayout(0, 1, 0, 4));
        buttons.add(Widgets.button("Up", "Make this answer lower", () -> move(-1)));
        buttons.add(Widgets.button("Down", "Make this answer higher", () -> move(1)));
        buttons.add(Widgets.button("Reverse", "Turn the whole scale round", this::reverse));
        buttons.add(
                Widgets.button("No answer", "Read this label as a missing value, or stop doing so", this::setAside));
        JPanel beside = new JPanel(new BorderLayout());
        beside.add(buttons, BorderLayout.NORTH);
        panel.add(new JScrollPane(list), BorderLayout.CENTER);
        panel.add(beside, BorderLayout.EAST);
    }

    JPanel panel() {
        return panel;
    }

    /** The answers, lowest first. */
    List<String> scale() {
        return Collections.list(labels.elements()).stream()
                .filter(label -> !gaps.contains(label))
                .toList();
    }

    /** The labels that are no answer. */
    List<String> gaps() {
        return List.copyOf(gaps);
    }

    private void reverse() {
        IntStream.range(1, labels.size()).forEach(position -> labels.add(0, labels.remove(position)));
    }

    private void move(int step) {
        int from = list.getSelectedIndex();
        if (from >= 0 && from + step >= 0 && from + step < labels.size()) {
            labels.add(from + step, labels.remove(from));
            list.setSelectedIndex(from + step);
            list.ensureIndexIsVisible(from + step);
        }
    }

    private void setAside() {
        if (!list.isSelectionEmpty() && !gaps.remove(list.getSelectedValue())) {
            gaps.add(list.getSelectedValue());
        }
        list.repaint();
    }
}
