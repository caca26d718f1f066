package org.truefactor.report;

import java.awt.BorderLayout;
import java.awt.Dimension;
import java.awt.Font;
import java.util.List;
import javax.swing.BorderFactory;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JPanel;
import javax.swing.JSplitPane;
import javax.swing.JTabbedPane;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;

/**
 * A report as Swing tabs: the summary, a chart picker, and whole tables, with Copy and Export. It fits about 500 by 400
 * pixels. Text is never read as HTML. Call both methods on the event dispatch thread.
 */
public final class SwingReport {
    private final JTabbedPane tabs = new JTabbedPane();
    private final ChartViewer charts;
    private final TableViewer tables;

    private SwingReport(Report report, List<Chart> drawn) {
        ReportOutline outline = ReportOutline.of(report, drawn);
        charts = new ChartViewer(drawn, outline.keys());
        tables = new TableViewer(outline, drawn);
        tabs.addTab("Summary", summary(outline));
        tabs.addTab("Charts", charts.panel());
        tabs.addTab("Tables", tables.panel());
        tabs.setEnabledAt(1, !drawn.isEmpty());
        tabs.setEnabledAt(2, !outline.sections().isEmpty());
        tabs.setPreferredSize(new Dimension(760, 520));
        tabs.setMinimumSize(new Dimension(200, 150));
    }

    /** Builds a new component, which scrolls by itself. */
    public static JComponent panel(Report report, List<Chart> charts) {
        return new SwingReport(report, charts).tabs;
    }

    /** Two labelled reports. Picking a tab, a chart or a table in one picks its like in the other. */
    public static JComponent sideBySide(
            String leftLabel,
            Report left,
            List<Chart> leftCharts,
            String rightLabel,
            Report right,
            List<Chart> rightCharts) {
        SwingReport first = new SwingReport(left, leftCharts);
        SwingReport second = new SwingReport(right, rightCharts);
        first.lead(second);
        second.lead(first);
        JSplitPane split = new JSplitPane(
                JSplitPane.HORIZONTAL_SPLIT, true, first.labelled(leftLabel), second.labelled(rightLabel));
        split.setResizeWeight(0.5);
        return split;
    }

    private void lead(SwingReport other) {
        tabs.addChangeListener(event -> {
            if (other.tabs.isEnabledAt(tabs.getSelectedIndex())) {
                other.tabs.setSelectedIndex(tabs.getSelectedIndex());
            }
        });
        charts.picker().lead(other.charts.picker());
        tables.picker().lead(other.tables.picker());
    }

    private JComponent labelled(String text) {
        JLabel label = new JLabel();
        label.putClientProperty("html.disable", true);
        label.setText(DisplayText.harmless(text));
        label.setToolTipText(SwingControls.tip(text));
        label.setBorder(BorderFactory.createEmptyBorder(4, 6, 4, 6));
        JPanel panel = new JPanel(new BorderLayout());
        panel.add(label, BorderLayout.NORTH);
        panel.add(tabs);
        // Equal sizes make the split start in the middle.
        panel.setPreferredSize(tabs.getMinimumSize());
        panel.setMinimumSize(tabs.getMinimumSize());
        return panel;
    }

    private static JComponent summary(ReportOutline outline) {
        TextPage page = new TextPage(outline.keys());
        page.text(outline.report().title(), Font.BOLD, 20, Palette.INK, 0);
        page.text(outline.data(), Font.PLAIN, 14, Palette.MUTED, 2);
        for (ReportOutline.Messages messages : outline.summary()) {
            page.text(
                    messages.kind().title,
                    Font.BOLD,
                    15,
                    messages.kind() == ReportOutline.Kind.WARNINGS ? Palette.NEGATIVE : Palette.INK,
                    14);
            messages.texts().forEach(page::paragraph);
        }
        page.text("Methods paragraph", Font.BOLD, 15, Palette.INK, 14);
        page.paragraph(outline.report().methods());
        return page.scrolling();
    }
}
