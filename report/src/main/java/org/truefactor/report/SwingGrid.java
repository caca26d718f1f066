package org.truefactor.report;

import java.awt.BorderLayout;
import java.awt.Component;
import java.awt.Font;
import java.awt.datatransfer.StringSelection;
import java.awt.datatransfer.Transferable;
import java.util.Arrays;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JTable;
import javax.swing.TransferHandler;
import javax.swing.table.DefaultTableCellRenderer;
import javax.swing.table.TableColumn;
import org.truefactor.result.Block;

/** A grid as a table whose selected rows can be copied, with their headings, into a spreadsheet. */
final class SwingGrid {
    private static final int MOST_LABEL = 60;

    private SwingGrid() {}

    static JComponent of(Block.Grid grid, RoundedGrid shown) {
        List<String> headings = DisplayText.fitted(shown.columns(), MOST_LABEL);
        headings.add(0, DisplayText.harmless(grid.corner()));
        List<String> labels = DisplayText.fitted(shown.rows(), MOST_LABEL);
        Object[][] cells = new Object[labels.size()][];
        Arrays.setAll(
                cells,
                i -> Stream.concat(Stream.of(labels.get(i)), Arrays.stream(shown.cells()[i]))
                        .toArray());
        JTable table = new JTable(cells, headings.toArray());
        table.setDefaultEditor(Object.class, null);
        table.setDefaultRenderer(Object.class, new Cell(shown));
        table.getTableHeader().setDefaultRenderer(new Cell(shown));
        table.getTableHeader().setReorderingAllowed(false);
        table.getTableHeader().setResizingAllowed(false);
        table.setAutoResizeMode(JTable.AUTO_RESIZE_OFF);
        table.setRowHeight(21);
        table.setGridColor(Palette.FAINT);
        table.setTransferHandler(new Copy());
        for (int j = 0; j < headings.size(); j++) {
            TableColumn column = table.getColumnModel().getColumn(j);
            int width = table.getTableHeader()
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(table, headings.get(j), false, false, -1, j)
                    .getPreferredSize()
                    .width;
            for (int i = 0; i < cells.length; i++) {
                width = Math.max(
                        width,
                        table.prepareRenderer(table.getCellRenderer(i, j), i, j).getPreferredSize().width);
            }
            column.setPreferredWidth(width + 6);
        }
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(table.getTableHeader(), BorderLayout.NORTH);
        panel.add(table);
        return panel;
    }

    /** Draws a cell, or a heading if the row is -1. */
    private static final class Cell extends DefaultTableCellRenderer {
        private static final long serialVersionUID = 1L;

        private final transient RoundedGrid shown;

        Cell(RoundedGrid shown) {
            this.shown = shown;
            putClientProperty("html.disable", true);
        }

        @Override
        public Component getTableCellRendererComponent(
                JTable table, Object text, boolean selected, boolean focused, int row, int column) {
            int emphasis = row >= 0 && column > 0 ? shown.emphasis(row, column - 1) : 0;
            setForeground(Palette.INK);
            setBackground(row < 0 ? Palette.FAINT : Palette.shade(0.3 * emphasis));
            super.getTableCellRendererComponent(table, text, selected, false, row, column);
            setFont(new Font(Font.SANS_SERIF, row < 0 || emphasis != 0 ? Font.BOLD : Font.PLAIN, 12));
            setHorizontalAlignment(column == 0 ? LEFT : RIGHT);
            setBorder(BorderFactory.createEmptyBorder(3, 6, 3, 6));
            return this;
        }
    }

    /** Swing's own handler also offers the cells as HTML, unescaped. */
    private static final class Copy extends TransferHandler {
        private static final long serialVersionUID = 1L;

        @Override
        public int getSourceActions(JComponent source) {
            return COPY;
        }

        @Override
        protected Transferable createTransferable(JComponent source) {
            JTable table = (JTable) source;
            StringJoiner text = new StringJoiner("\n");
            text.add(IntStream.range(0, table.getColumnCount())
                    .mapToObj(j -> asText(table.getColumnName(j)))
                    .collect(Collectors.joining("\t")));
            for (int row : table.getSelectedRows()) {
                text.add(IntStream.range(0, table.getColumnCount())
                        .mapToObj(j -> j == 0
                                ? asText(table.getValueAt(row, j))
                                : table.getValueAt(row, j).toString())
                        .collect(Collectors.joining("\t")));
            }
            return new StringSelection(text.toString());
        }

        /** A leading apostrophe keeps a spreadsheet from running a name as a formula. */
        private static String asText(Object name) {
            return name.toString().replaceFirst("^(?=\\s*[-=+@\"])", "'");
        }
    }
}
