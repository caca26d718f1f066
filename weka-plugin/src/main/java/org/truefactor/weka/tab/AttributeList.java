package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.event.MouseEvent;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Preview;
import org.truefactor.text.Diagnostic;
import org.truefactor.weka.Attributes;
import org.truefactor.weka.Codebook;
import weka.core.Attribute;
import weka.core.Instances;

/**
 * The attributes, each with a tick. Core sets the ticks until the user changes one. Weka's own list gives no reasons, and
 * draws a name that looks like HTML as HTML.
 */
final class AttributeList {
    private static final List<String> HEADINGS = List.of("No.", "Use", "Name", "Note");
    private static final int TICK = 1;

    private final Ticks model = new Ticks();

    @SuppressWarnings("serial") // Never serialised.
    private final JTable table = new JTable(model) {
        @Override
        public @Nullable String getToolTipText(MouseEvent event) {
            int row = rowAtPoint(event.getPoint());
            return row < 0 ? null : tip(attributes.get(row));
        }
    };

    private final JPanel panel = new JPanel(new BorderLayout(0, 4));
    private final Map<String, Diagnostic> reasons = new HashMap<>();
    private List<Attribute> attributes = List.of();
    private Set<Integer> suggested = Set.of();

    /** Null while the user leaves the choice to core. */
    private @Nullable Set<String> ticked;

    AttributeList() {
        table.setName("attributes");
        table.setDefaultRenderer(String.class, Widgets.plain(new DefaultTableCellRenderer()));
        table.setPreferredScrollableViewportSize(new Dimension(240, 120));
        table.getTableHeader().setReorderingAllowed(false);
        table.getColumnModel().getColumn(0).setMaxWidth(40);
        table.getColumnModel().getColumn(TICK).setMaxWidth(36);
        JPanel buttons = Widgets.row(
                Widgets.button("Auto", "Tick what the method would choose", this::restore),
                Widgets.button("All", "Tick every attribute", () -> tick(row -> true)),
                Widgets.button("None", "Clear every tick", () -> tick(row -> false)),
                Widgets.button("Invert", "Reverse every tick", () -> tick(row -> !isTicked(row))),
                Widgets.button(
                        "Marked",
                        "Tick only the rows that you have marked by dragging over their names",
                        () -> tick(table::isRowSelected)));
        panel.add(buttons, BorderLayout.NORTH);
        panel.add(new JScrollPane(table), BorderLayout.CENTER);
    }

    JPanel panel() {
        return panel;
    }

    /** Keeps the user's ticks if the new data has all those attributes. */
    void show(Instances data) {
        attributes = Attributes.all(data);
        if (ticked != null && (ticked.isEmpty() || !ticked.stream().allMatch(name -> data.attribute(name) != null))) {
            ticked = null;
        }
        suggested = Set.of();
        reasons.clear();
        model.fireTableDataChanged();
    }

    /** Shows what core would analyse, and why not the rest. */
    void suggest(Preview preview) {
        suggested = Set.copyOf(preview.positions());
        reasons.clear();
        preview.notes().forEach(note -> note.columns().forEach(name -> reasons.put(name, note)));
        table.repaint();
    }

    boolean isAutomatic() {
        return ticked == null;
    }

    List<Attribute> ticked() {
        return attributes.stream()
                .filter(attribute -> isTicked(attribute.index()))
                .toList();
    }

    /** The rows that the user has dragged over. */
    List<Attribute> marked() {
        return Arrays.stream(table.getSelectedRows()).mapToObj(attributes::get).toList();
    }

    private boolean isTicked(int row) {
        return ticked == null
                ? suggested.contains(row)
                : ticked.contains(attributes.get(row).name());
    }

    private void restore() {
        ticked = null;
        table.repaint();
    }

    private void tick(IntPredicate test) {
        ticked = attributes.stream()
                .filter(attribute -> test.test(attribute.index()))
                .map(Attribute::name)
                .collect(Collectors.toSet());
        table.repaint();
    }

    private Optional<Diagnostic> reason(Attribute attribute) {
        return Optional.ofNullable(reasons.get(attribute.name()))
                .filter(note -> !suggested.contains(attribute.index()));
    }

    private String note(Attribute attribute) {
        String label = Codebook.label(attribute);
        return reason(attribute)
                .map(note -> note.code().replace('-', ' '))
                .orElse(label.isEmpty() ? Attribute.typeToString(attribute) : label);
    }

    private String tip(Attribute attribute) {
        return Widgets.tip(
                attribute.name() + " (" + Attribute.typeToString(attribute) + ")\n" + Codebook.label(attribute) + "\n"
                        + reason(attribute).map(Diagnostic::message).orElse(""));
    }

    @SuppressWarnings("serial") // Never serialised.
    private final class Ticks extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return attributes.size();
        }

        @Override
        public int getColumnCount() {
            return HEADINGS.size();
        }

        @Override
        public String getColumnName(int column) {
            return HEADINGS.get(column);
        }

        @Override
        public Class<?> getColumnClass(int column) {
            return column == TICK ? Boolean.class : String.class;
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column == TICK;
        }

        @Override
        public Object getValueAt(int row, int column) {
            return switch (column) {
                case 0 -> Integer.toString(row + 1);
                case TICK -> isTicked(row);
                case 2 -> attributes.get(row).name();
                default -> note(attributes.get(row));
            };
        }

        @Override
        public void setValueAt(Object value, int row, int column) {
            tick(other -> other == row ? value.equals(true) : isTicked(other));
        }
    }
}
