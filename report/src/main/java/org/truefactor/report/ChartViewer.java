package org.truefactor.report;

import java.awt.BorderLayout;
import java.awt.Font;
import java.nio.charset.StandardCharsets;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javax.swing.JLabel;
import javax.swing.JPanel;
import org.truefactor.result.Chart;

/** One chart at a time. A plot of rows also has a choice of axes and colours. */
final class ChartViewer {
    private final JPanel panel = new JPanel(new BorderLayout());
    private final JPanel choices = new JPanel(new BorderLayout());
    private final JPanel view = new JPanel(new BorderLayout());
    private final List<Chart> charts;
    private final VariableKeys keys;
    private final Picker picker;
    private Supplier<Chart> shown;

    ChartViewer(List<Chart> charts, VariableKeys keys) {
        this.charts = charts;
        this.keys = keys;
        shown = () -> charts.get(0);
        picker = new Picker("Chart", charts.stream().map(Chart::title).toList(), 0, this::pick);
        JPanel top = new JPanel(new BorderLayout());
        top.add(
                SwingControls.bar(
                        picker,
                        SwingControls.copy(() -> FigureImage.transferable(figure())),
                        SwingControls.export(
                                () -> shown.get().title(),
                                new SwingControls.Export(
                                        "SVG drawing",
                                        "svg",
                                        () -> SvgGraphics.document(figure(), ChartText.of(shown.get(), keys))
                                                .getBytes(StandardCharsets.UTF_8)),
                                new SwingControls.Export(
                                        "PNG at " + FigureImage.DPI + " dpi", "png", () -> FigureImage.png(figure())))),
                BorderLayout.NORTH);
        top.add(choices);
        panel.add(top, BorderLayout.NORTH);
        panel.add(view);
        if (!charts.isEmpty()) {
            pick();
        }
    }

    JPanel panel() {
        return panel;
    }

    Picker picker() {
        return picker;
    }

    private Figure figure() {
        return Figure.of(shown.get(), keys);
    }

    private void pick() {
        Chart chart = charts.get(picker.getSelectedIndex());
        choices.removeAll();
        shown = () -> chart;
        if (chart instanceof Chart.RowPlot plot) {
            List<String> colours = Stream.concat(Stream.of("(one colour)"), keys.labels(plot.colourings(), 80).stream())
                    .toList();
            Picker across = new Picker("Across", plot.axes(), 0, this::draw);
            Picker up = new Picker("Up", plot.axes(), 1, this::draw);
            Picker colour = new Picker("Colour", colours, plot.colouring() + 1, this::draw);
            choices.add(SwingControls.bar(new JLabel("X"), across, new JLabel("Y"), up, new JLabel("Colour"), colour));
            shown = () -> plot.view(across.getSelectedIndex(), up.getSelectedIndex(), colour.getSelectedIndex() - 1);
        }
        draw();
    }

    private void draw() {
        Chart chart = shown.get();
        FigurePanel figure = new FigurePanel(Figure.of(chart, keys));
        figure.getAccessibleContext().setAccessibleDescription(ChartText.of(chart, keys));
        TextPage caption = new TextPage(keys);
        caption.text(chart.caption(), Font.PLAIN, 12, Palette.MUTED, 0);
        view.removeAll();
        view.add(figure.scrolling());
        view.add(caption.footnote(), BorderLayout.SOUTH);
        panel.revalidate();
        panel.repaint();
    }
}
