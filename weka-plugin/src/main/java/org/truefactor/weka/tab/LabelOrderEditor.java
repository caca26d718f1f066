package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.GridLayout;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.DefaultListCellRenderer;
import javax.swing.DefaultListModel;
import javax.swing.JList;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.ListSelectionModel;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.screen.LabelOrders;
import org.truefactor.internal.screen.MissingCodes;
import weka.core.Attribute;

/** A list in which to put an answer scale's labels in order, and to set aside those that are no answer. */
final class LabelOrderEditor {
    /** More labels than this are free text. */
    private static final int MOST_LABELS = 100;

    private final DefaultListModel<String> labels = new DefaultListModel<>();
    private final JList<String> list = new JList<>(labels);
    private final Set<String> gaps = new LinkedHashSet<>();
    private final JPanel panel = new JPanel(new BorderLayout(6, 0));
    private final List<List<String>> otherScales = new ArrayList<>();
    private final String na;

    /** Lists the attributes' labels. Those that a scale of 'levels' already has come first, in its order. */
    LabelOrderEditor(List<Attribute> attributes, String levels, String na) {
        this.na = na;
        Set<String> found = attributes.stream()
                .filter(attribute -> !attribute.isRelationValued())
                .flatMap(attribute -> IntStream.range(0, attribute.numValues()).mapToObj(attribute::value))
                .map(CellText::strip)
                .filter(Predicate.not(new MissingCodes(na)::isGap))
                .distinct()
                .limit(MOST_LABELS)
                .collect(Collectors.toCollection(LinkedHashSet::new));
        Map<String, String> ordered = new LinkedHashMap<>();
        for (List<String> scale : new LabelOrders(levels).given()) {
            if (ordered.isEmpty() && scale.stream().filter(found::contains).count() > 1) {
                scale.forEach(label -> ordered.put(CellText.folded(label), label));
            } else {
                otherScales.add(scale);
            }
        }
        found.forEach(label -> ordered.putIfAbsent(CellText.folded(label), label));
        labels.addAll(ordered.values());
        layOut();
    }

    JPanel panel() {
        return panel;
    }

    boolean hasScale() {
        return labels.size() > 1;
    }

    /** The option 'levels', with this scale. */
    String levels() {
        List<String> scale = Collections.list(labels.elements()).stream()
                .filter(label -> !gaps.contains(label))
                .toList();
        return Stream.concat(otherScales.stream(), Stream.of(scale))
                .map(labelled -> quoted(labelled, ","))
                .collect(Collectors.joining(";"));
    }

    /** The option 'na', with the labels that were set aside. */
    String na() {
        String more = quoted(gaps, ";");
        return na.isEmpty() || more.isEmpty() ? na + more : na + ";" + more;
    }

    private static String quoted(Collection<String> items, String separator) {
        return items.stream()
                .map(item -> item.matches("[^,;\"]*") ? item : '"' + item.replace("\"", "\"\"") + '"')
                .collect(Collectors.joining(separator));
    }

    private void layOut() {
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
        buttons.add(
                Widgets.button("No answer", "Read this label as a missing value, or stop doing so", this::setAside));
        JPanel beside = new JPanel(new BorderLayout());
        beside.add(buttons, BorderLayout.NORTH);
        panel.add(new JScrollPane(list), BorderLayout.CENTER);
        panel.add(beside, BorderLayout.EAST);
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
