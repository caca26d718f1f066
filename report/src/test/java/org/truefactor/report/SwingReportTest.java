package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.Component;
import java.awt.Container;
import java.awt.Graphics2D;
import java.awt.datatransfer.Clipboard;
import java.awt.datatransfer.DataFlavor;
import java.awt.event.MouseEvent;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.StringReader;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.FutureTask;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.swing.JComponent;
import javax.swing.JLabel;
import javax.swing.JTable;
import javax.swing.SwingUtilities;
import javax.swing.TransferHandler;
import javax.swing.plaf.basic.BasicHTML;
import javax.xml.parsers.DocumentBuilderFactory;
import org.junit.jupiter.api.Test;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Outcome;
import org.truefactor.result.Report;
import org.xml.sax.InputSource;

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
            List<JTable> tables =
                    inside(SwingReport.panel(report, List.of()), JTable.class).toList();
            JTable table = tables.get(0);
            JLabel cell = (JLabel) tables.get(1).prepareRenderer(tables.get(1).getCellRenderer(0, 0), 0, 0);
            JLabel heading = (JLabel) table.getTableHeader()
                    .getDefaultRenderer()
                    .getTableCellRendererComponent(table, table.getColumnName(0), false, false, -1, 0);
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
    void aLongTableIsWhole() throws Exception {
        Report report = Examples.reportOf(
                Examples.grid(Examples.names(900), Examples.names(70), new double[900][70], Block.Style.LOADINGS));
        onEventThread(() -> assertThat(inside(SwingReport.panel(report, List.of()), JTable.class))
                .anyMatch(table -> table.getRowCount() == 900 && table.getColumnCount() == 70));
    }

    @Test
    void paintsEveryChartThatIsPicked() throws Exception {
        List<Chart> charts = outcome.charts();
        onEventThread(() -> {
            JComponent panel = SwingReport.panel(outcome.report(), charts);
            Set<Integer> pictures = new HashSet<>();
            for (Chart chart : charts) {
                pick(panel, "Chart", charts.indexOf(chart));
                int[] pixels =
                        painted(inside(panel, FigurePanel.class).findFirst().orElseThrow());
                assertThat(Arrays.stream(pixels).distinct().count()).isGreaterThan(20);
                pictures.add(Arrays.hashCode(pixels));
            }
            return assertThat(pictures).hasSameSizeAs(charts);
        });
    }

    @Test
    void hoverNamesTheRowAndTheValueThatColoursIt() throws Exception {
        List<Chart> plots = outcome.charts().stream()
                .filter(Chart.RowPlot.class::isInstance)
                .toList();
        onEventThread(() -> {
            JComponent panel = SwingReport.panel(outcome.report(), plots);
            pick(panel, "Colour", 1);
            FigurePanel figure = inside(panel, FigurePanel.class).findFirst().orElseThrow();
            painted(figure);
            return assertThat(IntStream.range(0, 500)
                            .mapToObj(x -> figure.getToolTipText(new MouseEvent(figure, 0, 0, 0, x, 220, 0, false))))
                    .anyMatch(tip -> tip != null && tip.matches(".*Row \\d+; &lt;b&gt;x&lt;/b&gt;: -?\\d.*"));
        });
    }

    @Test
    void sideBySideBothFollowOnePick() throws Exception {
        onEventThread(() -> {
            JComponent both = SwingReport.sideBySide(
                    "a", outcome.report(), outcome.charts(), "b", outcome.report(), outcome.charts());
            pick(both, "Table", 2);
            return assertThat(pickers(both, "Table").map(Picker::getSelectedIndex))
                    .containsExactly(2, 2);
        });
    }

    @Test
    void exportsStandAloneSvgAndPngForPrint() throws Exception {
        Figure figure = Figure.of(
                outcome.charts().get(0),
                ReportOutline.of(outcome.report(), List.of()).keys());
        DocumentBuilderFactory xml = DocumentBuilderFactory.newDefaultNSInstance();
        InputSource svg = new InputSource(new StringReader(SvgGraphics.document(figure, "<text>")));
        assertThat(xml.newDocumentBuilder().parse(svg).getDocumentElement().getNamespaceURI())
                .isEqualTo("http://www.w3.org/2000/svg");
        assertThat(ImageIO.read(new ByteArrayInputStream(FigureImage.png(figure)))
                        .getWidth())
                .isEqualTo(figure.width() * 300 / 96);
    }

    private static Stream<Picker> pickers(Component panel, String name) {
        return inside(panel, Picker.class).filter(picker -> picker.getName().equals(name));
    }

    private static void pick(Component panel, String name, int index) {
        pickers(panel, name).findFirst().orElseThrow().setSelectedIndex(index);
    }

    private static int[] painted(FigurePanel panel) {
        panel.setSize(500, 400);
        BufferedImage image = new BufferedImage(500, 400, BufferedImage.TYPE_INT_RGB);
        Graphics2D graphics = image.createGraphics();
        panel.paint(graphics);
        graphics.dispose();
        return image.getRGB(0, 0, 500, 400, null, 0, 500);
    }
}
