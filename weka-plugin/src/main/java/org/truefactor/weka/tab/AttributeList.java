package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.truefactor.internal.data.Dataset;
import org.truefactor.run.Refusal;
import org.truefactor.weka.AttributeChoice;
import org.truefactor.weka.Choices;
import org.truefactor.weka.InstancesTable;
import weka.core.Attribute;
import weka.core.Instances;

/** The attributes, each with a tick. Weka's own list shows no types, and draws a name that looks like HTML as HTML. */
final class AttributeList {
    private static final List<String> HEADINGS = List.of("No.", "Use", "Name", "Type");
    private static final int TICK = 1;

    private final Ticks model = new Ticks();
    private final JTable table = new JTable(model);
    private final JPanel panel = new JPanel(new BorderLayout(0, 4));
    private List<Attribute> attributes = List.of();
    private Set<String> ticked = new HashSet<>();

    AttributeList() {
        table.setName("attributes");
        table.setDefaultRenderer(String.class, Widgets.plain(new DefaultTableCellRenderer()));
        table.setPreferredScrollableViewportSize(new Dimension(240, 120));
        table.getColumnModel().getColumn(0).setMaxWidth(44);
        table.getColumnModel().getColumn(TICK).setMaxWidth(38);
        table.getColumnModel().getColumn(3).setMaxWidth(76);
        JPanel buttons = new JPanel(new GridLayout(1, 0, 4, 0));
        buttons.add(Widgets.button("All", "Tick every attribute that can be analysed", () -> tick(row -> true)));
        buttons.add(Widgets.button("None", "Clear every tick", () -> tick(row -> false)));
        buttons.add(Widgets.button("Invert", "Reverse every tick", () -> tick(row -> !isTicked(row))));
        buttons.add(Widgets.button(
                "Marked",
                "Tick only the rows that you have marked by dragging over their names",
                () -> tick(table::isRowSelected)));
        panel.add(buttons, BorderLayout.NORTH);
        panel.add(new JScrollPane(table), BorderLayout.CENTER);
    }

    JPanel panel() {
        return panel;
    }

    /** Keeps the ticks if the new data has all those attributes, as it does when scores have been added. */
    void show(Instances data) {
        attributes = InstancesTable.attributes(data);
        Set<String> readable =
                names(attributes.stream().filter(InstancesTable::isReadable).toList());
        if (ticked.isEmpty() || !readable.containsAll(ticked)) {
            ticked = usual(data);
        }
        model.fireTableDataChanged();
    }

    List<Attribute> ticked() {
        return attributes.stream()
                .filter(attribute -> ticked.contains(attribute.name()))
                .toList();
    }

    /** The numeric attributes apart from identifiers, or failing those the nominal ones. */
    private Set<String> usual(Instances data) {
        List<Attribute> numeric = attributes.stream()
                .filter(attribute -> attribute.type() == Attribute.NUMERIC)
                .toList();
        Set<String> names = names(numeric);
        identifiers(data, numeric).forEach(names::remove);
        return names.isEmpty()
                ? names(attributes.stream().filter(Attribute::isNominal).toList())
                : names;
    }

    private static List<String> identifiers(Instances data, List<Attribute> numeric) {
        try {
            return Arrays.stream(Dataset.identifiers(AttributeChoice.table(data, numeric, new Choices(), null)))
                    .mapToObj(j -> numeric.get(j).name())
                    .toList();
        } catch (Refusal refusedAgainAtStart) {
            return List.of();
        }
    }

    private static Set<String> names(List<Attribute> attributes) {
        return attributes.stream().map(Attribute::name).collect(Collectors.toCollection(HashSet::new));
    }

    private boolean isTicked(int row) {
        return ticked.contains(attributes.get(row).name());
    }

    private void tick(IntPredicate test) {
        ticked = names(attributes.stream()
                .filter(attribute -> InstancesTable.isReadable(attribute) && test.test(attribute.index()))
                .toList());
        table.repaint();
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
            return column == TICK && InstancesTable.isReadable(attributes.get(row));
        }

        @Override
        public Object getValueAt(int row, int column) {
            return switch (column) {
                case 0 -> Integer.toString(row + 1);
                case TICK -> isTicked(row);
                case 2 -> attributes.get(row).name();
                default -> Attribute.typeToString(attributes.get(row));
            };
        }

        @Override
        public void setValueAt(Object value, int row, int column) {
            tick(other -> other == row ? value.equals(true) : isTicked(other));
        }
    }
}
