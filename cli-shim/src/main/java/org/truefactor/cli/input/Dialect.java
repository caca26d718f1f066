package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A text with its separator found.
 *
 * @param start the offset after the lines that the user skips, and after a {@code sep=} line
 * @param rows the head of the text from there; never empty
 */
record Dialect(Delimited file, long start, List<Head.Row> rows, List<Diagnostic> notes) {
    private static final String SEPARATORS = ",;\t|";
    private static final int SCORED_COLUMNS = 50;

    static Dialect of(Text text, Syntax syntax) {
        Lines lines = new Lines(text.content());
        long start = lines.below(text.start(), syntax.skip().orElse(0));
        List<Diagnostic> notes =
                new ArrayList<>(text.sheet().map(Workbook.Sheet::notes).orElse(List.of()));
        Optional<Character> declared = declared(text.peek(start));
        if (declared.isPresent()) {
            start = lines.below(start, 1);
            notes.add(Diagnostic.note("separator-line", "Skipped the line sep=, which names the separator."));
        }
        String peek = text.peek(start);
        Optional<Character> known =
                text.sheet().isPresent() ? Optional.of(',') : syntax.separator().or(() -> declared);
        String candidates = known.map(String::valueOf).orElseGet(() -> occurring(peek));
        Delimited best = null;
        Head bestHead = null;
        double bestScore = -1;
        for (int i = 0; i < candidates.length(); i++) {
            char separator = candidates.charAt(i);
            Delimited file = new Delimited(text, separator, text.sheet().isEmpty() && padded(peek, separator));
            Head head = Head.of(file, start, text.content().size());
            double score = candidates.length() == 1 ? 0 : score(head.rows());
            if (score > bestScore) {
                best = file;
                bestHead = head;
                bestScore = score;
            }
        }
        List<Head.Row> rows = Objects.requireNonNull(bestHead).checkedRows();
        if (rows.isEmpty()) {
            throw new Refusal(text.content().title() + " is empty"
                    + (syntax.skip().orElse(0) > 0 ? " below the lines that --skip leaves out." : ".")
                    + (notes.isEmpty() ? "" : " " + notes.get(0).message()));
        }
        return new Dialect(Objects.requireNonNull(best), start, rows, notes);
    }

    String place(Head.Row row) {
        return file.place(start, row.line());
    }

    Refusal refusal(Head.Row row, String fault) {
        return new BadRow(fault).at(place(row), file.text().content().name());
    }

    boolean isSheet() {
        return file.text().sheet().isPresent();
    }

    /** Excel's hint, which may be quoted and padded with separators. */
    private static Optional<Character> declared(String peek) {
        String line = peek.substring(peek.startsWith("\"") ? 1 : 0);
        return line.regionMatches(true, 0, "sep=", 0, 4) && line.length() > 4 && canSeparate(line.charAt(4))
                ? Optional.of(line.charAt(4))
                : Optional.empty();
    }

    static boolean canSeparate(char c) {
        return c == '\t' || (c >= ' ' && c <= '~' && c != '"' && !Character.isLetterOrDigit(c));
    }

    private static String occurring(String peek) {
        StringBuilder found = new StringBuilder();
        for (int i = 0; i < SEPARATORS.length(); i++) {
            if (peek.indexOf(SEPARATORS.charAt(i)) >= 0) {
                found.append(SEPARATORS.charAt(i));
            }
        }
        return found.isEmpty() ? "," : found.toString();
    }

    /** The library's parser for padded quotes takes tabs and spaces for padding, so they cannot separate there. */
    private static boolean padded(String peek, char separator) {
        return separator > ' '
                && (peek.contains(separator + " \"")
                        || peek.contains("  \"")
                        || peek.contains("\" " + separator)
                        || peek.contains("\"  ")
                        || peek.contains("\" \r")
                        || peek.contains("\" \n"));
    }

    /** The right separator gives rows of one width, and leaves no other separator among the digits. */
    private static double score(List<Head.Row> rows) {
        int width = Head.usualWidth(rows);
        if (width < 2) {
            return 0;
        }
        double alike = 0;
        double numbers = 0;
        double filled = 1;
        for (Head.Row row : rows) {
            alike += row.width() == width ? 1 : 0;
            for (String cell : row.cells().subList(0, Math.min(row.width(), SCORED_COLUMNS))) {
                filled += cell.isEmpty() ? 0 : 1;
                numbers += NumberShape.of(cell) == NumberShape.WORD ? 0 : 1;
            }
        }
        // The last term prefers more columns, where all else is equal.
        return alike / rows.size() + numbers / filled - 1e-3 / width;
    }
}
