package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.truefactor.internal.screen.CellText;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/**
 * The rows of totals and the footnotes under a table.
 *
 * @param start the offset at which the data end
 */
record Footer(long start, List<Diagnostic> notes) {
    private static final Set<String> SUMMARIES = Set.of(("total,totals,grand total,sum,mean,means,average,avg,median,"
                    + "std dev,stdev,standard deviation,summe,gesamt,mittelwert,totaal,totale,moyenne")
            .split(","));

    /** Also names and codes of people, so these count only above another summary. */
    private static final Set<String> DOUBTFUL = Set.of("min", "max", "minimum", "maximum", "sd", "std", "n", "count");

    private static final int MOST_ROWS = 12;
    private static final int BLOCK_BYTES = 1 << 16;

    /** A last line, read by itself, and its offset. */
    private record Line(long start, TextRow row) {
        String label() {
            return row.cell(row.firstFilled());
        }

        String word() {
            return label().toLowerCase(Locale.ROOT).replace(":", "").replace(".", "");
        }
    }

    static Footer of(Dialect dialect, HeaderDetector.Found layout) {
        Footer block = block(dialect.file(), layout);
        Footer lines = lines(dialect, layout, block.start());
        return new Footer(
                lines.start(),
                Stream.concat(lines.notes().stream(), block.notes().stream()).toList());
    }

    /** People work out counts and means below an empty row. */
    private static Footer block(Delimited file, HeaderDetector.Found layout) {
        LineScanner lines = new LineScanner(file.text().content());
        long size = file.text().content().size();
        Footer found = new Footer(size, List.of());
        long floor = Math.max(layout.start(), size - BLOCK_BYTES);
        for (long end = size, start; end > floor; end = start) {
            start = lines.above(end, floor);
            if (start > floor && end < size && contentEnd(file, lines, start, end) == start) {
                FirstRows below = FirstRows.of(file, end, size);
                if (below.rows().isEmpty()) {
                    continue;
                }
                if (!below.isWhole() || !layout.profile().areForeign(below.rows())) {
                    break;
                }
                if (file.rowStart(layout.start(), start) == start) {
                    found = new Footer(start, List.of(note(below.rows())));
                }
            }
        }
        return found;
    }

    /** Looks at the lines before an offset from the bottom up, until one is data. */
    private static Footer lines(Dialect dialect, HeaderDetector.Found layout, long size) {
        Delimited file = dialect.file();
        List<Line> seen = new ArrayList<>();
        Set<String> summaries = new HashSet<>();
        int skipped = 0;
        Line line = above(file, layout.start(), size);
        for (; line != null && seen.size() < MOST_ROWS; line = above(file, layout.start(), line.start())) {
            boolean doubtful = DOUBTFUL.contains(line.word());
            if ((doubtful || SUMMARIES.contains(line.word())) && isRare(dialect, line.row())) {
                if (!summaries.add(line.word())) {
                    return new Footer(size, List.of());
                }
                seen.add(line);
                skipped = doubtful && summaries.size() == 1 ? skipped : seen.size();
            } else if (isNote(line.row(), layout)) {
                seen.add(line);
                skipped = passesForEmptyRow(dialect, line.row(), layout) ? skipped : seen.size();
            } else {
                if (SumRow.fill(line.row(), dialect, layout.start(), line.start())) {
                    seen.add(line);
                    skipped = seen.size();
                }
                break;
            }
        }
        int last = skipped - 1;
        long start = skipped == 0 ? size : seen.get(last).start();
        // The last lines of a quoted cell may look like anything.
        return skipped > 0 && start > layout.start() && file.rowStart(layout.start(), start) == start
                ? new Footer(
                        start,
                        List.of(note(IntStream.range(0, skipped)
                                .mapToObj(i -> seen.get(last - i).row())
                                .toList())))
                : new Footer(size, List.of());
    }

    /** The last line before an offset that has something in it; null if there is none, or it is no row by itself. */
    private static @Nullable Line above(Delimited file, long floor, long offset) {
        LineScanner lines = new LineScanner(file.text().content());
        long end = contentEnd(file, lines, floor, offset);
        if (end <= floor) {
            return null;
        }
        long start = lines.above(end, floor);
        List<TextRow> rows = FirstRows.of(file, start, lines.below(end - 1, 1)).rows();
        return rows.isEmpty() ? null : new Line(start, rows.get(0));
    }

    /** Steps back over separators, spaces and line ends. */
    private static long contentEnd(Delimited file, LineScanner lines, long floor, long offset) {
        long end = offset;
        while (end > floor && (lines.at(end - 1) == file.separator() || (lines.at(end - 1) & 0xff) <= ' ')) {
            end--;
        }
        return end;
    }

    /** A label that the head has twice in that column is an answer, such as "average". */
    private static boolean isRare(Dialect dialect, TextRow row) {
        int column = row.firstFilled();
        return dialect.rows().stream()
                        .filter(other -> other.cell(column).equals(row.cell(column)))
                        .count()
                < 2;
    }

    /** A sentence alone on its row, or the fence that closes a block of Markdown. */
    private static boolean isNote(TextRow row, HeaderDetector.Found layout) {
        String text = row.cell(row.firstFilled());
        return layout.width() > 1
                && row.filled(row.width()) == 1
                && (text.equals("```")
                        || text.startsWith("#")
                        || text.contains(": ")
                        || text.split(" ", -1).length > 3);
    }

    /** A lone sentence in a column of text may be somebody's only answer, and does no harm if it is not. */
    private static boolean passesForEmptyRow(Dialect dialect, TextRow row, HeaderDetector.Found layout) {
        int column = row.firstFilled();
        long numbers = dialect.rows().stream()
                .filter(other -> NumberShape.isNumber(other.cell(column)))
                .count();
        return (dialect.isSheet() || row.width() == layout.width()) && numbers < 2;
    }

    private static Diagnostic note(List<TextRow> rows) {
        List<String> labels = rows.stream()
                .map(row -> CellText.shown(row.cell(row.firstFilled())))
                .toList();
        return Diagnostic.warning(
                "footer-rows",
                "Skipped " + Words.count(labels.size(), "row") + " of totals or notes under the table, starting with "
                        + Words.list(labels) + ".");
    }
}
