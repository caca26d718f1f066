package org.truefactor.weka.tab;

import java.awt.BorderLayout;
import java.util.List;
import java.util.function.Consumer;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.JTextArea;
import javax.swing.JTextField;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.truefactor.confirmatory.ConfirmatoryAnalysis;
import org.truefactor.run.Refusal;
import org.truefactor.syntax.ItemGrid;

/** A confirmatory model as a grid of items by factors, above its syntax. A change to either shows in the other. */
final class ModelEditor {
    private List<String> names = List.of();
    private ItemGrid grid = ItemGrid.of("", names);
    private final Cells cells = new Cells();
    private final JTable table = new JTable(cells);
    private final JTextArea syntax = new JTextArea(4, 20);
    private final JTextArea hint = Widgets.paragraph("");
    private final JPanel panel = new JPanel(new BorderLayout(0, 4));
    private final Dialogs dialogs = new Dialogs(panel);
    private boolean writing;

    ModelEditor(Runnable changed) {
        table.setName("grid");
        table.setDefaultRenderer(String.class, Widgets.plain(new DefaultTableCellRenderer()));
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.setCellSelectionEnabled(true);
        table.getTableHeader().setReorderingAllowed(false);
        Widgets.plain((JComponent) table.getTableHeader().getDefaultRenderer());
        syntax.setName("model");
        syntax.setLineWrap(true);
        syntax.setWrapStyleWord(true);
        syntax.setToolTipText(Widgets.tip(ConfirmatoryAnalysis.MODEL.help()));
        Widgets.onEdit(syntax, () -> {
            read();
            changed.run();
        });
        JPanel below = new JPanel(new BorderLayout());
        below.add(new JScrollPane(syntax), BorderLayout.CENTER);
        below.add(hint, BorderLayout.SOUTH);
        panel.add(
                Widgets.row(
                        Widgets.button("Add factor", "Add a factor that the marked items measure", this::addFactor),
                        Widgets.button(
                                "Rename...", "Rename the factor of the marked cell", () -> withFactor(this::rename)),
                        Widgets.button(
                                "Remove",
                                "Remove the factor of the marked cell",
                                () -> withFactor(factor -> write(grid.withoutFactor(factor)))),
                        Widgets.button("Clear", "Empty the model", () -> write(ItemGrid.of("", names)))),
                BorderLayout.NORTH);
        panel.add(new JScrollPane(table), BorderLayout.CENTER);
        panel.add(below, BorderLayout.SOUTH);
        panel.setBorder(BorderFactory.createEmptyBorder(4, 0, 0, 0));
    }

    JPanel panel() {
        return panel;
    }

    String text() {
        return syntax.getText();
    }

    void setText(String text) {
        syntax.setText(text);
        syntax.setCaretPosition(0);
    }

    /** Takes the names of the data's attributes. */
    void offer(List<String> attributes) {
        names = attributes;
        read();
    }

    /** While the text has an error the grid is locked, as a tick would overwrite what has been typed. */
    private void read() {
        try {
            if (!writing) {
                show(ItemGrid.of(text(), names));
            }
            table.setEnabled(true);
            hint.setText(
                    text().isBlank()
                            ? "With no model, Start explores on a random half of the rows and confirms on the other."
                            : "");
        } catch (Refusal halfTyped) {
            table.setEnabled(false);
            hint.setText(halfTyped.getMessage());
        }
        hint.setVisible(!hint.getText().isEmpty());
    }

    private void write(ItemGrid changed) {
        show(changed);
        writing = true;
        setText(changed.text());
        writing = false;
    }

    private void show(ItemGrid changed) {
        boolean reshaped =
                !changed.factors().equals(grid.factors()) || !changed.items().equals(grid.items());
        grid = changed;
        if (reshaped) {
            cells.fireTableStructureChanged();
            for (int column = 0; column < table.getColumnCount(); column++) {
                int text = table.getFontMetrics(table.getFont()).stringWidth(cells.getColumnName(column));
                table.getColumnModel()
                        .getColumn(column)
                        .setPreferredWidth(column == 0 ? 110 : Math.min(120, text + 16));
            }
        }
        table.repaint();
    }

    private void addFactor() {
        String factor = grid.newFactorName();
        ItemGrid added = grid.withFactor(factor);
        for (int row : table.isColumnSelected(0) ? table.getSelectedRows() : new int[0]) {
            added = added.with(grid.items().get(row), factor, true);
        }
        if (table.isEnabled()) {
            write(added);
        }
    }

    private void withFactor(Consumer<String> action) {
        if (table.isEnabled() && table.getSelectedColumn() > 0) {
            action.accept(grid.factors().get(table.getSelectedColumn() - 1));
        }
    }

    private void rename(String factor) {
        JTextField name = new JTextField(factor);
        name.setName("factor");
        try {
            if (dialogs.edit("Rename", "A new name for " + factor + ":", name)) {
                write(grid.renamed(factor, name.getText().strip()));
            }
        } catch (Refusal taken) {
            dialogs.tell("Not renamed", taken.getMessage(), true);
        }
    }

    @SuppressWarnings("serial") // Never serialised.
    private final class Cells extends AbstractTableModel {
        @Override
        public int getRowCount() {
            return grid.items().size();
        }

        @Override
        public int getColumnCount() {
            return 1 + grid.factors().size();
        }

        @Override
        public String getColumnName(int column) {
            return column == 0 ? "Item" : grid.factors().get(column - 1);
        }

        @Override
        public Class<?> getColumnClass(int column) {
            return column == 0 ? String.class : Boolean.class;
        }

        @Override
        public boolean isCellEditable(int row, int column) {
            return column > 0;
        }

        @Override
        public Object getValueAt(int row, int column) {
            return column == 0 ? grid.items().get(row) : grid.loads(grid.items().get(row), getColumnName(column));
        }

        @Override
        public void setValueAt(Object value, int row, int column) {
            write(grid.with(grid.items().get(row), getColumnName(column), value.equals(true)));
        }
    }
}
