package org.truefactor.report;

import java.awt.Color;
import java.awt.Dimension;
import java.awt.FlowLayout;
import java.awt.Font;
import java.awt.GridBagConstraints;
import java.awt.GridBagLayout;
import java.awt.Insets;
import java.awt.Rectangle;
import java.util.Arrays;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JPanel;
import javax.swing.JScrollPane;
import javax.swing.JTabbedPane;
import javax.swing.JTextArea;
import javax.swing.Scrollable;
import javax.swing.text.DefaultCaret;
import org.jfree.chart.ChartPanel;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;

/** A report as Swing tabs: summary, charts and tables. Text can be selected and copied, and is never read as HTML. */
public final class SwingReport {
    /** Charts are drawn larger than on a page, as a window has the room. */
    private static final double ZOOM = 1.2;

    private SwingReport() {}

    /** Builds a new component, which scrolls by itself. Call it on the event dispatch thread. */
    public static JComponent panel(Report report, List<Chart> charts) {
        JTabbedPane tabs = new JTabbedPane();
        tabs.addTab("Summary", summary(report).scrolling());
        if (!charts.isEmpty()) {
            tabs.addTab("Charts", charts(charts).scrolling());
        }
        if (!report.sections().isEmpty()) {
            tabs.addTab("Tables", tables(report).scrolling());
        }
        tabs.setPreferredSize(new Dimension(760, 600));
        return tabs;
    }

    private static Page summary(Report report) {
        Page page = new Page();
        page.text(report.title(), Font.BOLD, 20, Palette.INK, 0);
        report.findings().forEach(page::paragraph);
        page.messages("Warnings", Palette.NEGATIVE, report.messages(true));
        page.messages("Notes", Palette.INK, report.messages(false));
        page.heading("Methods paragraph");
        page.paragraph(report.methods());
        return page;
    }

    private static Page charts(List<Chart> charts) {
        Page page = new Page();
        for (Chart chart : charts) {
            page.heading(chart.title());
            page.text(chart.caption(), Font.PLAIN, 12, Palette.MUTED, 2);
            page.sideways(chartPanel(Figure.of(chart)));
        }
        return page;
    }

    /** Its menu copies, saves and prints the chart. */
    private static JComponent chartPanel(Figure figure) {
        ChartPanel panel = new ChartPanel(figure.chart(), false, true, true, false, false);
        panel.setPreferredSize(new Dimension((int) (ZOOM * figure.width()), (int) (ZOOM * figure.height())));
        panel.setMaximumDrawWidth(figure.width());
        panel.setMaximumDrawHeight(figure.height());
        panel.setMinimumDrawHeight(figure.height());
        panel.setMouseZoomable(false);
        return panel;
    }

    private static Page tables(Report report) {
        Page page = new Page();
        for (Section section : report.sections()) {
            page.heading(section.title());
            for (Block block : section.blocks()) {
                if (block instanceof Block.Note note) {
                    page.paragraph(note.text());
                } else if (block instanceof Block.Facts facts) {
                    page.subheading(facts.title(), section);
                    facts.facts()
                            .forEach(fact ->
                                    page.text(fact.label() + ": " + fact.value(), Font.PLAIN, 13, Palette.INK, 2));
                } else if (block instanceof Block.Grid grid) {
                    RoundedGrid shown = RoundedGrid.of(grid);
                    page.subheading(grid.title(), section);
                    page.sideways(SwingGrid.of(grid, shown));
                    if (!shown.omission().isEmpty()) {
                        page.text(shown.omission(), Font.PLAIN, 12, Palette.MUTED, 2);
                    }
                }
            }
        }
        return page;
    }

    /** A column of blocks as wide as its window, so that text wraps. */
    private static final class Page extends JPanel implements Scrollable {
        private static final long serialVersionUID = 1L;

        Page() {
            super(new GridBagLayout());
            setBackground(Color.WHITE);
            setBorder(BorderFactory.createEmptyBorder(14, 18, 18, 18));
        }

        void heading(String title) {
            text(title, Font.BOLD, 15, Palette.INK, getComponentCount() == 0 ? 0 : 18);
        }

        void subheading(String title, Section section) {
            if (section.hasSubheading(title)) {
                text(title, Font.BOLD, 13, Palette.INK, 10);
            }
        }

        void messages(String title, Color colour, List<String> messages) {
            if (!messages.isEmpty()) {
                text(title, Font.BOLD, 15, colour, 18);
                messages.forEach(this::paragraph);
            }
        }

        void paragraph(String text) {
            text(text, Font.PLAIN, 13, Palette.INK, 8);
        }

        void text(String text, int style, int size, Color colour, int above) {
            JTextArea area = new JTextArea();
            // Otherwise the page opens scrolled to the last text that was set.
            DefaultCaret caret = new DefaultCaret();
            caret.setUpdatePolicy(DefaultCaret.NEVER_UPDATE);
            area.setCaret(caret);
            area.setText(DisplayText.harmless(text));
            area.setEditable(false);
            area.setLineWrap(true);
            area.setWrapStyleWord(true);
            area.setOpaque(false);
            area.setBorder(null);
            area.setFont(new Font(Font.SANS_SERIF, style, size));
            area.setForeground(colour);
            append(area, above);
        }

        /** Adds a block at its own size, with a scroll bar when the window is too narrow for it. */
        void sideways(JComponent block) {
            JPanel holder = new JPanel(new FlowLayout(FlowLayout.LEFT, 0, 0));
            holder.setBackground(Color.WHITE);
            holder.add(block);
            JScrollPane pane = new JScrollPane(
                    holder, JScrollPane.VERTICAL_SCROLLBAR_NEVER, JScrollPane.HORIZONTAL_SCROLLBAR_AS_NEEDED);
            pane.setBorder(null);
            Arrays.stream(pane.getMouseWheelListeners()).forEach(pane::removeMouseWheelListener);
            Dimension size = new Dimension(
                    0,
                    holder.getPreferredSize().height
                            + pane.getHorizontalScrollBar().getPreferredSize().height);
            pane.setPreferredSize(size);
            pane.setMinimumSize(size);
            append(pane, 6);
        }

        private void append(JComponent block, int above) {
            GridBagConstraints row = new GridBagConstraints();
            row.gridx = 0;
            row.weightx = 1;
            row.fill = GridBagConstraints.HORIZONTAL;
            row.insets = new Insets(above, 0, 0, 0);
            add(block, row);
        }

        JComponent scrolling() {
            JScrollPane pane = new JScrollPane(this);
            pane.setBorder(null);
            pane.getViewport().setBackground(Color.WHITE);
            return pane;
        }

        @Override
        public Dimension getPreferredScrollableViewportSize() {
            return getPreferredSize();
        }

        @Override
        public int getScrollableUnitIncrement(Rectangle visible, int orientation, int direction) {
            return 20;
        }

        @Override
        public int getScrollableBlockIncrement(Rectangle visible, int orientation, int direction) {
            return visible.height;
        }

        @Override
        public boolean getScrollableTracksViewportWidth() {
            return true;
        }

        @Override
        public boolean getScrollableTracksViewportHeight() {
            return false;
        }
    }
}
