package org.truefactor.report;

import java.util.List;
import java.util.Locale;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A grid in HTML, which always fits A4. A broad one gets smaller print, then turned headings, and at last is folded into
 * panels, on paper only. The sizes here are those of the style sheet.
 */
final class HtmlTable {
    /** A block with more rows than this may run over a printed page's end. */
    static final int MOST_UNBROKEN = 25;

    /** A4 less its margins, in pixels. */
    private static final int PAGE = 680;

    /** Labels and remarks wrap, but need this much room. */
    private static final int WRAPPED = 190;

    private static final int MOST_HEADING = 30;

    private enum Fit {
        ROOMY(1, 12),
        TIGHT(0.89, 6),
        TURNED(0.89, 6);

        final double scale;
        final int padding;

        Fit(double scale, int padding) {
            this.scale = scale;
            this.padding = padding;
        }
    }

    private final ReportOutline.Captioned table;
    private final VariableKeys keys;
    private final StringBuilder out;
    private final RoundedGrid grid;
    private final List<String> rows;
    private final List<String> columns;
    private final List<String> headings;
    private final boolean worded;
    private final int labelRoom;

    HtmlTable(ReportOutline.Captioned table, ReportOutline outline, StringBuilder out) {
        this.table = table;
        this.out = out;
        keys = outline.keys();
        grid = RoundedGrid.cut(table.grid(), outline.report().presentation());
        rows = grid.rows();
        columns = grid.columns();
        headings = keys.keys(columns, MOST_HEADING);
        worded = grid.worded();
        labelRoom = Math.max(room(List.of(grid.corner())), room(worded ? keys.labels(rows, 80) : keys.keys(rows, 80)));
    }

    void write() {
        Fit fit = Stream.of(Fit.ROOMY, Fit.TIGHT)
                .filter(each -> panelEnd(0, each) == columns.size())
                .findFirst()
                .orElse(Fit.TURNED);
        boolean folded = panelEnd(0, fit) < columns.size();
        out.append("<div class=\"block " + fit.name().toLowerCase(Locale.ROOT) + (labelRoom > WRAPPED ? " wraps" : "")
                + (rows.size() * (labelRoom > WRAPPED ? 2 : 1) > MOST_UNBROKEN || folded ? " long\">" : "\">"));
        if (grid.canHide()) {
            String id = "hide" + table.number();
            out.append("<input type=\"checkbox\" id=\"" + id + (grid.hides() ? "\" checked>" : "\">"));
            out.append("<label for=\"" + id + "\">Hide " + grid.small() + "</label>");
        }
        out.append(folded ? "<div class=\"scroll screen\">" : "<div class=\"scroll\">");
        panel(0, columns.size());
        out.append("</div>\n");
        for (int from = 0; folded && from < columns.size(); from = panelEnd(from, fit)) {
            out.append("<div class=\"paper\">");
            panel(from, panelEnd(from, fit));
            out.append("</div>\n");
        }
        out.append(grid.canHide() ? "<p class=\"omission blanks\">Blanks are " + grid.small() + ".</p>" : "");
        out.append(grid.omission().isEmpty() ? "" : "<p class=\"omission\">" + grid.omission() + "</p>");
        out.append("</div>\n");
    }

    /** After the last column, from this one on, that fits the page. One always does. */
    private int panelEnd(int from, Fit fit) {
        double used = Math.min(WRAPPED, fit.scale * labelRoom) + fit.padding;
        for (int j = from; j < columns.size(); j++) {
            int column = j;
            int cells = room(IntStream.range(0, rows.size())
                    .mapToObj(i -> grid.cell(i, column))
                    .toList());
            int heading = fit == Fit.TURNED ? 0 : room(List.of(headings.get(j).split(" ", -1)));
            used += fit.scale * Math.max(heading, grid.isRemark(j) ? Math.min(WRAPPED, cells) : Math.max(20, cells))
                    + fit.padding;
            if (used > PAGE && j > from) {
                return j;
            }
        }
        return columns.size();
    }

    private static int room(List<String> texts) {
        return ChartFont.room(ChartFont.BOLD_TEXT, texts);
    }

    /** A later panel leaves out the rows that are empty in it, as most of a triangle's are. */
    private void panel(int from, int to) {
        out.append("<table><caption>" + HtmlReport.prose(table.caption(), keys) + (from > 0 ? " (continued)" : "")
                + "</caption>");
        out.append("<thead><tr><th>" + DisplayText.escaped(grid.corner()) + "</th>");
        for (int j = from; j < to; j++) {
            out.append(grid.isRemark(j) ? "<th class=\"words\"" : "<th").append(hover(columns.get(j), headings.get(j)));
            out.append("<span>" + DisplayText.escaped(headings.get(j)) + "</span></th>");
        }
        out.append("</tr></thead><tbody>\n");
        for (int i = 0; i < rows.size(); i++) {
            int row = i;
            if (from == 0
                    || IntStream.range(from, to)
                            .anyMatch(j -> !grid.cell(row, j).isEmpty())) {
                out.append("<tr>").append(label(rows.get(i)));
                IntStream.range(from, to).forEach(j -> out.append(cell(row, j)));
                out.append("</tr>\n");
            }
        }
        out.append("</tbody></table>");
    }

    private String label(String name) {
        return "<th"
                + keys.item(name)
                        .map(item -> hover(name, "")
                                + DisplayText.escaped(item.key())
                                + (worded
                                        ? " <span class=\"wording\">" + DisplayText.escaped(item.wording()) + "</span>"
                                        : ""))
                        .orElseGet(() -> ">" + HtmlReport.prose(name, keys))
                + "</th>";
    }

    /** Ends a cell's opening tag. */
    private String hover(String name, String shown) {
        return keys.whole(name).equals(shown) ? ">" : " title=\"" + DisplayText.escaped(keys.whole(name)) + "\">";
    }

    private String cell(int row, int column) {
        if (grid.isRemark(column)) {
            return "<td class=\"words\">" + HtmlReport.prose(grid.cell(row, column), keys) + "</td>";
        }
        int emphasis = grid.emphasis(row, column);
        String number = DisplayText.escaped(grid.cell(row, column));
        String text = grid.isSmall(row, column) ? "<span class=\"small\">" + number + "</span>" : number;
        return (emphasis == 0 ? "<td>" : emphasis < 0 ? "<td class=\"low\">" : "<td class=\"high\">") + text + "</td>";
    }
}
