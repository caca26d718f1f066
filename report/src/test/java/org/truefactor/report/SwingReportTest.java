package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.image.BufferedImage;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.plaf.basic.BasicHTML;
import org.jfree.chart.ChartPanel;
import org.junit.jupiter.api.Test;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;

class SwingReportTest {
    private final Outcome outcome = Examples.pca(Examples.twoFactors(Examples.AWKWARD_NAMES, 80));

    private static <T> Stream<T> inside(Component component, Class<T> type) {
        Stream<T> below = component instanceof Container container
                ? Arrays.stream(container.getComponents()).flatMap(child -> inside(child, type))
                : Stream.empty();
        return Stream.concat(Stream.of(component).filter(type::isInstance).map(type::cast), below);
    }

    private static void onEventThread(Callable<?> checks) throws Exception {
        FutureTask<?> task = new FutureTask<>(checks);
        SwingUtilities.invokeLater(task);
        task.get();
    }

    @Test
    void namesStayTextInCellsAndWhenCopied() throws Exception {
        Report report = Examples.reportOf(Examples.grid(
                List.of("<html><i>y", "=1+1"),
                List.of("<html>F"),
                new double[][] {{0.5}, {-1}},
                Block.Style.CORRELATION));
        onEventThread(() -> {
            JTable table = inside(SwingReport.panel(report, List.of()), JTable.class)
                    .findFirst()
                    .orElseThrow();
            JLabel cell = (JLabel) table.prepareRenderer(table.getCellRenderer(0, 0), 0, 0);
            JLabel heading = (JLabel) table.getTableHeader()
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(table, table.getColumnName(1), false, false, -1, 1);
            assertThat(List.of(cell, heading))
                    .allMatch(label -> label.getText().startsWith("<html>"))
                    .allMatch(label -> label.getClientProperty(BasicHTML.propertyKey) == null);
            Clipboard clipboard = new Clipboard("test");
            table.selectAll();
            table.getTransferHandler().exportToClipboard(table, clipboard, TransferHandler.COPY);
            return assertThat(clipboard.getData(DataFlavor.stringFlavor))
                    .isEqualTo("Variable\t<html>F\n<html><i>y\t0.500\n'=1+1\t-1.000");
        });
    }

    @Test
    void paintsEveryChart() throws Exception {
        List<Chart> charts = outcome.charts();
        onEventThread(() -> assertThat(inside(SwingReport.panel(outcome.report(), charts), ChartPanel.class))
                .hasSameSizeAs(charts)
                .allMatch(panel -> colours(panel) > 20));
    }

    private static long colours(ChartPanel panel) {
        panel.setSize(panel.getPreferredSize());
        BufferedImage image = new BufferedImage(panel.getWidth(), panel.getHeight(), BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        panel.paint(graphics);
        graphics.dispose();
        return Arrays.stream(image.getRGB(0, 0, image.getWidth(), image.getHeight(), null, 0, image.getWidth()))
                .distinct()
                .count();
    }
}
