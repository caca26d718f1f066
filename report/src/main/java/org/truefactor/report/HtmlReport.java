package org.truefactor.report;

import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.List;
import org.truefactor.internal.result.Version;
import org.truefactor.result.Block;
import org.truefactor.result.Chart;
import org.truefactor.result.Report;
import org.truefactor.result.Section;
import org.truefactor.run.Job;

/** A report as one HTML page that needs no other file, no network and no script. Store it as UTF-8. */
public final class HtmlReport {
    /** A figure wider than this takes a whole row of the page. */
    private static final int MOST_HALF_WIDTH = 540;

    /** A table with more rows than this may run over a printed page's end. */
    private static final int MOST_UNBROKEN = 30;

    private final StringBuilder out = new StringBuilder();

    private HtmlReport() {}

    /** The whole page. The charts may be empty, and need neither fonts nor a display. */
    public static String render(Report report, List<Chart> charts) {
        HtmlReport html = new HtmlReport();
        html.head(report);
        html.summary(report);
        html.contents(report, !charts.isEmpty());
        if (!charts.isEmpty()) {
            html.open("charts", "Charts").append("<div class=\"figures\">\n");
            charts.forEach(html::figure);
            html.out.append("</div></section>\n");
        }
        for (int s = 0; s < report.sections().size(); s++) {
            html.section("part" + (s + 1), report.sections().get(s));
        }
        html.open("methods", "Methods paragraph").append("<p class=\"hint\">Ready to paste. One click selects it.</p>");
        html.element("p", "methods", report.methods());
        return html.out.append("</section>\n</main>\n</body>\n</html>\n").toString();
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
        element("title", "", report.title());
        out.append("<style>\n").append(styles()).append("</style>\n</head>\n<body>\n<main>\n<header>\n");
        element("p", "product", "TrueFactor " + Version.number());
        element("h1", "", report.title());
        out.append("</header>\n");
    }

    private void summary(Report report) {
        list("findings", "Findings", report.findings());
        list("warnings", "Warnings", report.messages(true));
        list("notes", "Notes", report.messages(false));
    }

    private void list(String id, String title, List<String> items) {
        if (!items.isEmpty()) {
            open(id, title).append("<ul>\n");
            items.forEach(item -> element("li", "", item));
            out.append("</ul></section>\n");
        }
    }

    private void contents(Report report, boolean withCharts) {
        out.append("<nav>").append(withCharts ? "<a href=\"#charts\">Charts</a>\n" : "");
        for (int s = 0; s < report.sections().size(); s++) {
            out.append("<a href=\"#part" + (s + 1) + "\">"
                    + DisplayText.escaped(report.sections().get(s).title()) + "</a>\n");
        }
        out.append("<a href=\"#methods\">Methods paragraph</a></nav>\n");
    }

    private void figure(Chart chart) {
        Job.check();
        Figure figure = Figure.of(chart);
        out.append(figure.width() > MOST_HALF_WIDTH ? "<figure class=\"wide\">" : "<figure>");
        element("h3", "", chart.title());
        out.append(SvgGraphics.render(figure, chart.title()));
        element("figcaption", "", chart.caption());
        out.append("</figure>\n");
    }

    private void section(String id, Section section) {
        open(id, section.title());
        for (Block block : section.blocks()) {
            if (block instanceof Block.Note note) {
                element("p", "", note.text());
            } else if (block instanceof Block.Facts facts) {
                out.append("<div class=\"block\">");
                subheading(facts.title(), section);
                out.append("<dl>\n");
                for (Block.Fact fact : facts.facts()) {
                    element("dt", "", fact.label());
                    element("dd", "", fact.value());
                }
                out.append("</dl></div>\n");
            } else if (block instanceof Block.Grid grid) {
                grid(grid, section);
            }
        }
        out.append("</section>\n");
    }

    private void grid(Block.Grid grid, Section section) {
        RoundedGrid shown = RoundedGrid.of(grid);
        out.append(shown.rows().size() > MOST_UNBROKEN ? "<div class=\"block long\">" : "<div class=\"block\">");
        subheading(grid.title(), section);
        out.append(shown.columns().size() > 12 ? "<table class=\"broad\">" : "<table>")
                .append("<thead><tr>");
        element("th", "", grid.corner());
        shown.columns().forEach(column -> element("th", "", column));
        out.append("</tr></thead><tbody>\n");
        for (int i = 0; i < shown.rows().size(); i++) {
            out.append("<tr><th>")
                    .append(DisplayText.escaped(shown.rows().get(i)))
                    .append("</th>");
            for (int j = 0; j < shown.columns().size(); j++) {
                int emphasis = shown.emphasis(i, j);
                out.append(emphasis == 0 ? "<td>" : emphasis < 0 ? "<td class=\"low\">" : "<td class=\"high\">");
                out.append(shown.cells()[i][j]).append("</td>");
            }
            out.append("</tr>\n");
        }
        out.append("</tbody></table>\n");
        if (!shown.omission().isEmpty()) {
            element("p", "omission", shown.omission());
        }
        out.append("</div>\n");
    }

    private void subheading(String title, Section section) {
        if (section.hasSubheading(title)) {
            element("h3", "", title);
        }
    }

    private StringBuilder open(String id, String title) {
        out.append("<section id=\"").append(id).append("\">");
        element("h2", "", title);
        return out;
    }

    private void element(String tag, String style, String text) {
        out.append('<').append(tag).append(style.isEmpty() ? ">" : " class=\"" + style + "\">");
        out.append(DisplayText.escaped(text)).append("</").append(tag).append(">\n");
    }

    private static String styles() {
        try (InputStream in = HtmlReport.class.getResourceAsStream("report.css")) {
            return new String(in.readAllBytes(), StandardCharsets.UTF_8);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
