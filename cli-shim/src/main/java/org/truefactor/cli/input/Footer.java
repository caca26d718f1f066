package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.truefactor.text.Diagnostic;
import org.truefactor.text.Words;

/**
 * The rows of totals and the footnotes under a table.
 *
 * @param start the offset at which the data end
 */
record Footer(long start, List<Diagnostic> notes) {
    private static final Set<String> SUMMARIES = Set.of(
            "total",
            "totals",
            "grand total",
            "sum",
            "mean",
            "means",
            "average",
            "avg",
            "median",
            "std dev",
            "stdev",
            "standard deviation",
            "summe",
            "gesamt",
            "mittelwert",
            "totaal",
            "totale",
            "moyenne");

    /** Also names and codes of people, so these count only beside another summary. */
    private static final Set<String> DOUBTFUL = Set.of("min", "max", "minimum", "maximum", "sd", "std", "n", "count");

    private static final int MOST_ROWS = 12;

    /** Looks at the last lines, each by itself, from the bottom up. */
    static Footer of(Dialect dialect, Layout.Found layout) {
        Delimited file = dialect.file();
        long size = file.text().content().size();
        Lines lines = new Lines(file.text().content());
        List<String> seen = new ArrayList<>();
        Footer footer = new Footer(size, List.of());
        for (long end = size; end > layout.start() && seen.size() < MOST_ROWS; ) {
            long start = lines.above(end, layout.start());
            long visible = start;
            while (visible < end && (lines.at(visible) == file.separator() || (lines.at(visible) & 0xff) <= ' ')) {
                visible++;
            }
            List<Head.Row> rows =
                    visible == end ? List.of() : Head.of(file, start, end).rows();
            if (!rows.isEmpty()) {
                Head.Row row = rows.get(0);
                String label = row.cell(row.firstFilled());
                String word = label.toLowerCase(Locale.ROOT).replace(":", "").replace(".", "");
                boolean summary = (SUMMARIES.contains(word) || DOUBTFUL.contains(word)) && isRare(dialect, row);
                if (seen.contains(label) && summary) {
                    return new Footer(size, List.of());
                }
                if (!summary && !isNote(row, layout)) {
                    break;
                }
                boolean besideSummary = seen.stream().anyMatch(other -> !other.contains(" "));
                seen.add(0, label);
                if (!DOUBTFUL.contains(word) || besideSummary) {
                    footer = new Footer(start, List.of(note(seen)));
                }
            } else if (visible < end) {
                break;
            }
            end = start;
        }
        return footer;
    }

    /** A label that the head has twice in that column is an answer, such as "average". */
    private static boolean isRare(Dialect dialect, Head.Row row) {
        int column = row.firstFilled();
        return dialect.rows().stream()
                        .filter(other -> other.cell(column).equals(row.cell(column)))
                        .count()
                < 2;
    }

    /** A sentence alone on its row, or the fence that closes a block of Markdown. */
    private static boolean isNote(Head.Row row, Layout.Found layout) {
        String text = row.cell(row.firstFilled());
        return layout.width() > 1
                && row.filled() == 1
                && row.firstFilled() == 0
                && (text.equals("```")
                        || text.startsWith("#")
                        || text.contains(": ")
                        || text.split(" ", -1).length > 3);
    }

    private static Diagnostic note(List<String> labels) {
        return Diagnostic.warning(
                "footer-rows",
                "Skipped " + Words.count(labels.size(), "row") + " of totals or notes under the table: "
                        + Words.list(labels.stream().map(BadRow::shown).toList()) + ".");
    }
}
