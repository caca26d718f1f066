package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.GridLayout;
import java.util.List;
import java.util.Set;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Preview;
import org.truefactor.run.Refusal;
import org.truefactor.weka.Attributes;
import weka.core.Attribute;
import weka.core.Instances;

/**
 * The attributes, each with a tick. Core sets the ticks until the user changes one. Weka's own list shows no types, and
 * draws a name that looks like HTML as HTML.
 */
final class AttributeList {
    private static final List<String> HEADINGS = List.of("No.", "Use", "Name", "Type");
    private static final int TICK = 1;

    private final Ticks model = new Ticks();
    private final JTable table = new JTable(model);
    private final JPanel panel = new JPanel(new BorderLayout(0, 4));
    private List<Attribute> attributes = List.of();
    private Set<String> ticked = Set.of();
    private boolean automatic = true;

    AttributeList() {
        table.setName("attributes");
        table.setDefaultRenderer(String.class, Widgets.plain(new DefaultTableCellRenderer()));
        table.setPreferredScrollableViewportSize(new Dimension(240, 120));
        table.getColumnModel().getColumn(0).setMaxWidth(44);
        table.getColumnModel().getColumn(TICK).setMaxWidth(38);
        table.getColumnModel().getColumn(3).setMaxWidth(76);
        JPanel buttons = new JPanel(new GridLayout(1, 0, 4, 0));
        buttons.add(Widgets.button("All", "Tick every attribute", () -> tick(row -> true)));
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

    /** Keeps the user's ticks if the new data has all those attributes. */
    void show(Instances data) {
        attributes = Attributes.all(data);
        automatic |= ticked.isEmpty() || !ticked.stream().allMatch(name -> data.attribute(name) != null);
        ticked = automatic ? Set.of() : ticked;
        model.fireTableDataChanged();
    }

    /** Ticks what core would analyse, unless the user has chosen. */
    void suggest(Preview preview) {
        if (automatic) {
            tick(Set.copyOf(preview.positions())::contains);
            automatic = true;
        }
    }

    /** Keeps the present ticks, so that attributes which are added later get none. */
    void keepTicks() {
        automatic = false;
    }

    /** Narrows a choice to the user's ticks, if there are any. */
    ColumnChoice narrow(ColumnChoice all) {
        List<Integer> chosen = all.offered().stream().filter(this::isTicked).toList();
        if (!automatic && chosen.isEmpty()) {
            throw new Refusal(Refusal.Code.NO_VARIABLES, "Tick the attributes to analyse.");
        }
        return automatic ? all : all.withOffered(chosen).withNamed(chosen);
    }

    private boolean isTicked(int row) {
        return ticked.contains(attributes.get(row).name());
    }

    private void tick(IntPredicate test) {
        automatic = false;
        ticked = attributes.stream()
                .filter(attribute -> test.test(attribute.index()))
                .map(Attribute::name)
                .collect(Collectors.toSet());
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
            return column == TICK;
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
