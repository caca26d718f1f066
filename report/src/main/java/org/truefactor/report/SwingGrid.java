package org.truefactor.report;

import java.awt.Color;
import java.awt.Component;
import java.awt.Dimension;
import java.awt.Font;
import java.awt.FontMetrics;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.Arrays;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JScrollPane;
import javax.swing.JTable;
import javax.swing.TransferHandler;
import javax.swing.table.AbstractTableModel;
import javax.swing.table.DefaultTableCellRenderer;
import org.truefactor.internal.text.SpreadsheetText;

/**
 * A grid as a table whose headings and row labels stay in view. Selected rows can be copied, with the headings, into a
 * spreadsheet.
 */
@SuppressWarnings("serial") // Components are shown, never stored.
final class SwingGrid {
    private static final int MOST_LABEL = 100;
    private static final int MOST_HEADING = 30;
    private static final int PADDING = 16;

    /** Columns are as wide as this many of their first cells need. */
    private static final int MEASURED = 300;

    private static final Font PLAIN = new Font(Font.SANS_SERIF, Font.PLAIN, 12);
    private static final Font BOLD = PLAIN.deriveFont(Font.BOLD);

    private final RoundedGrid grid;
    private final VariableKeys keys;
    private final BooleanSupplier hiding;
    private final List<String> rows;
    private final List<String> columns;
    private final List<String> labels;
    private final List<String> headings;

    SwingGrid(RoundedGrid grid, VariableKeys keys, BooleanSupplier hiding) {
        this.grid = grid;
        this.keys = keys;
        this.hiding = hiding;
        rows = grid.rows();
        columns = grid.columns();
        labels = grid.worded() ? keys.labels(rows, MOST_LABEL) : keys.keys(rows, MOST_LABEL);
        headings = keys.keys(columns, MOST_HEADING);
    }

    /** Long labels give way to the numbers, down to a third of the window. */
    JComponent scrolling() {
        JTable names = table(-1, 1);
        JTable cells = table(0, columns.size());
        names.setSelectionModel(cells.getSelectionModel());
        names.setAutoResizeMode(JTable.AUTO_RESIZE_ALL_COLUMNS);
        int wanted = names.getColumnModel().getColumn(0).getPreferredWidth();
        JScrollPane pane = new JScrollPane(cells) {
            @Override
            public void doLayout() {
                int spare = getWidth()
                        - cells.getPreferredSize().width
                        - getVerticalScrollBar().getPreferredSize().width
                        - 4;
                names.setPreferredScrollableViewportSize(
                        new Dimension(Math.min(wanted, Math.max(spare, getWidth() / 3)), 0));
                super.doLayout();
            }
        };
        pane.setRowHeaderView(names);
        pane.setCorner(JScrollPane.UPPER_LEFT_CORNER, names.getTableHeader());
        pane.getViewport().setBackground(Color.WHITE);
        pane.getRowHeader().setBackground(Color.WHITE);
        // The keyboard scrolls only the table that has the focus, and the pane follows only its main one.
        names.setFocusable(false);
        names.getSelectionModel().addListSelectionListener(event -> cells.requestFocusInWindow());
        names.setAutoscrolls(false);
        return pane;
    }

    /** The headings and these rows, with tabs between the cells and the wording whole. */
    String text(IntStream wanted) {
        Stream<Stream<String>> lines = wanted.mapToObj(i -> Stream.concat(
                Stream.of(pasted(keys.item(rows.get(i))
                        .map(item -> item.key() + " " + item.wording())
                        .orElse(rows.get(i)))),
                IntStream.range(0, columns.size()).mapToObj(j -> grid.isRemark(j) ? pasted(cell(i, j)) : cell(i, j))));
        Stream<String> head = Stream.concat(
                        Stream.of(grid.corner()), columns.stream().map(keys::brief))
                .map(SwingGrid::pasted);
        return Stream.concat(Stream.of(head), lines)
                .map(line -> line.collect(Collectors.joining("\t")))
                .collect(Collectors.joining("\n"));
    }

    /** A spreadsheet must neither run a pasted text as a formula, nor take a leading quote mark to open a cell. */
    static String pasted(String text) {
        String safe = DisplayText.harmless(text);
        return safe.stripLeading().startsWith("\"") ? "'" + safe : SpreadsheetText.guarded(safe);
    }

    /** Row -1 holds the headings, and column -1 the labels. */
    private String cell(int row, int column) {
        if (row < 0 || column < 0) {
            return row >= 0
                    ? labels.get(row)
                    : column >= 0 ? headings.get(column) : DisplayText.harmless(grid.corner());
        }
        return hiding.getAsBoolean() && grid.isSmall(row, column)
                ? ""
                : DisplayText.harmless(keys.brief(grid.cell(row, column)));
    }

    private JTable table(int first, int count) {
        JTable table = new JTable(new AbstractTableModel() {
            @Override
            public int getRowCount() {
                return rows.size();
            }

            @Override
            public int getColumnCount() {
                return count;
            }

            @Override
            public String getColumnName(int column) {
                return cell(-1, first + column);
            }

            @Override
            public Object getValueAt(int row, int column) {
                return cell(row, first + column);
            }
        });
        table.setDefaultRenderer(Object.class, new Cell(first));
        table.getTableHeader().setDefaultRenderer(new Cell(first));
        table.getTableHeader().setReorderingAllowed(false);
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.setRowHeight(21);
        table.setGridColor(Palette.FAINT);
        // Swing's own handler also offers the cells as HTML, unescaped.
        table.setTransferHandler(new TransferHandler() {
            @Override
            public int getSourceActions(JComponent source) {
                return COPY;
            }

            @Override
            protected Transferable createTransferable(JComponent source) {
                return new StringSelection(text(Arrays.stream(table.getSelectedRows())));
            }
        });
        FontMetrics metrics = table.getFontMetrics(BOLD);
        for (int j = 0; j < count; j++) {
            int column = first + j;
            int widest = IntStream.range(-1, Math.min(MEASURED, rows.size()))
                    .map(i -> metrics.stringWidth(cell(i, column)))
                    .max()
                    .orElse(0);
            table.getColumnModel()
                    .getColumn(j)
                    .setPreferredWidth(Math.max(widest, metrics.stringWidth("-0.000")) + PADDING);
        }
        return table;
    }

    /** Draws a cell, or a heading if the row is -1. On hover a name is whole. */
    private final class Cell extends DefaultTableCellRenderer {
        private final int first;

        Cell(int first) {
            this.first = first;
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object text, boolean selected, boolean focused, int row, int at) {
            int column = first + at;
            int emphasis = row >= 0 && column >= 0 ? grid.emphasis(row, column) : 0;
            setForeground(Palette.INK);
            setBackground(row < 0 ? Palette.FAINT : Palette.shade(0.3 * emphasis));
            super.getTableCellRendererComponent(table, text, selected, false, row, at);
            setFont(row < 0 || emphasis != 0 ? BOLD : PLAIN);
            setHorizontalAlignment(column < 0 || grid.isRemark(column) ? LEFT : RIGHT);
            setBorder(BorderFactory.createEmptyBorder(3, 6, 3, 6));
            String whole = whole(row, column);
            setToolTipText(whole.isEmpty() ? null : SwingControls.tip(whole));
            return this;
        }

        private String whole(int row, int column) {
            if (row < 0 || column < 0) {
                return row >= 0 ? keys.whole(rows.get(row)) : column >= 0 ? keys.whole(columns.get(column)) : "";
            }
            return grid.isRemark(column) ? grid.cell(row, column) : "";
        }
    }
}
