package org.truefactor.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import org.truefactor.internal.result.Version;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Job;

/** A report as one HTML page that needs no other file, no network and no script. Store it as UTF-8. */
public final class HtmlReport {
    /** A figure wider than this takes a whole row of the page. */
    private static final int MOST_HALF_WIDTH = 500;

    private final StringBuilder out = new StringBuilder();
    private final ReportOutline outline;
    private final Iterator<ReportOutline.Captioned> tables;

    private HtmlReport(ReportOutline outline) {
        this.outline = outline;
        tables = outline.tables().iterator();
    }

    /** The whole page. The charts may be empty, and need neither fonts nor a display. */
    public static String render(Report report, List<Chart> charts) {
        HtmlReport html = new HtmlReport(ReportOutline.of(report, charts));
        html.head(report);
        html.outline.summary().forEach(html::messages);
        html.contents(!charts.isEmpty());
        if (!charts.isEmpty()) {
            html.open("charts", "Charts").append("<div class=\"figures\">\n");
            charts.forEach(html::figure);
            html.out.append("</div></section>\n");
        }
        for (int s = 0; s < html.outline.sections().size(); s++) {
            html.section("part" + (s + 1), html.outline.sections().get(s));
        }
        html.open("methods", "Methods paragraph").append("<p class=\"hint\">Ready to paste. One click selects it.</p>");
        html.element("p", "methods", report.methods());
        return html.out.append("</section>\n</main>\n</body>\n</html>\n").toString();
    }

    /** A text with a key for each long name, which shows the name on hover. */
    static String prose(String text, VariableKeys keys) {
        return keys.runs(text).stream()
                .map(run -> run.whole().isEmpty()
                        ? DisplayText.escaped(run.text())
                        : "<abbr title=\"" + DisplayText.escaped(run.whole()) + "\">" + DisplayText.escaped(run.text())
                                + "</abbr>")
                .collect(Collectors.joining());
    }

    private void head(Report report) {
        out.append("""
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <meta charset="utf-8">
                <meta name="viewport" content="width=device-width, initial-scale=1">
                <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
                """);
        String data = report.presentation().data();
        out.append(
                "<title>" + DisplayText.escaped(report.title() + (data.isEmpty() ? "" : " - " + data)) + "</title>\n");
        out.append("<style>\n").append(styles()).append("</style>\n</head>\n<body>\n<main>\n<header>\n");
        element("p", "product", "TrueFactor " + Version.number());
        element("h1", "", report.title());
        element("p", "data", outline.data());
        out.append("</header>\n");
    }

    private void messages(ReportOutline.Messages messages) {
        open(messages.kind().name().toLowerCase(Locale.ROOT), messages.kind().title)
                .append("<ul>\n");
        messages.texts().forEach(text -> element("li", "", text));
        out.append("</ul></section>\n");
    }

    private void contents(boolean withCharts) {
        out.append("<nav>").append(withCharts ? "<a href=\"#charts\">Charts</a>\n" : "");
        for (int s = 0; s < outline.sections().size(); s++) {
            out.append("<a href=\"#part" + (s + 1) + "\">"
                    + DisplayText.escaped(outline.sections().get(s).title()) + "</a>\n");
        }
        out.append("<a href=\"#methods\">Methods paragraph</a></nav>\n");
    }

    private void figure(Chart chart) {
        Job.check();
        Figure figure = Figure.of(chart, outline.keys());
        out.append(figure.width() > MOST_HALF_WIDTH ? "<figure class=\"wide\">" : "<figure>");
        element("h3", "", chart.title());
        out.append(SvgGraphics.inline(figure, ChartText.of(chart, outline.keys())));
        element("figcaption", "", chart.caption());
        out.append("</figure>\n");
    }

    private void section(String id, Section section) {
        open(id, section.title());
        for (Block block : section.blocks()) {
            if (block instanceof Block.Note note && note.code()) {
                out.append(note.text()
                        .lines()
                        .map(DisplayText::escaped)
                        .collect(Collectors.joining("\n", "<pre>", "</pre>\n")));
            } else if (block instanceof Block.Note note) {
                element("p", "", note.text());
            } else if (block instanceof Block.Facts facts) {
                out.append(
                        facts.facts().size() > HtmlTable.MOST_UNBROKEN
                                ? "<div class=\"block long\">"
                                : "<div class=\"block\">");
                if (section.hasSubheading(facts.title())) {
                    element("h3", "", facts.title());
                }
                out.append("<dl>\n");
                for (Block.Fact fact : facts.facts()) {
                    element("dt", "", fact.label());
                    element("dd", "", fact.value());
                }
                out.append("</dl></div>\n");
            } else {
                new HtmlTable(tables.next(), outline, out).write();
            }
        }
        out.append("</section>\n");
    }

    private StringBuilder open(String id, String title) {
        out.append("<section id=\"").append(id).append("\">");
        element("h2", "", title);
        return out;
    }

    private void element(String tag, String style, String text) {
        out.append('<').append(tag).append(style.isEmpty() ? ">" : " class=\"" + style + "\">");
        out.append(prose(text, outline.keys())).append("</").append(tag).append(">\n");
    }

    private static String styles() {
        try (InputStream in = HtmlReport.class.getResourceAsStream("report.css")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
