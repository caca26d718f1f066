package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.internal.run.Memory;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Rewrites a table into a temporary text of the usual form, which its caller must close. */
public final class TextCopies {
    private static final Pattern SPACED_CELL = Pattern.compile("\"(?:[^\"]++|\"\")*+\"|[^ ]+");

    private TextCopies() {}

    /** Puts a tab for each run of spaces between cells. */
    public static TextFile tabbed(TextFile text) {
        FileBytes copy = copy(text, out -> {
            BufferedReader in = text.reader();
            for (String line = in.readLine(); line != null; line = in.readLine()) {
                Job.check();
                String cells = SPACED_CELL
                        .matcher(line)
                        .results()
                        .map(MatchResult::group)
                        .collect(Collectors.joining("\t", "", "\n"));
                out.write(cells.getBytes(UTF_8));
            }
        });
        return new TextFile(copy, 0, text.origin(), text.fromSpreadsheet());
    }

    /**
     * Turns a table's columns into rows. The first column gives the variables' names if it is text or an axis, and a
     * row counter before an axis is dropped. The header becomes a first column of row labels.
     */
    public static TextFile transposed(Dialect dialect, FileSyntax syntax) {
        Delimited file = dialect.file();
        HeaderDetector.Found layout = HeaderDetector.of(dialect, syntax);
        Footer footer = Footer.of(dialect, layout);
        Memory.require(
                0.5 * (double) file.text().content().size(),
                "Transposing " + file.text().content().name());
        CsvStyle style = new CsvStyle(file.separator(), '.', false);
        UnaryOperator<String> cell =
                text -> style.quoted(text.replace('\n', ' ').replace('\r', ' '));
        int names = SideAxis.names(layout);
        List<StringBuilder> lines = new ArrayList<>();
        for (int j = names; j < layout.headings().size(); j++) {
            lines.add(new StringBuilder(
                    j == names
                            ? ""
                            : cell.apply(layout.headed() ? layout.headings().get(j) : "V" + (j + 1))));
        }
        int[] count = {0};
        file.read(layout.labelStart(), footer.start(), cells -> {
            if (cells.lastFilled() < 0) {
                return true;
            }
            if (cells.lastFilled() >= layout.headings().size()
                    || (cells.count() < layout.width() && !dialect.isSheet())) {
                throw file.refusal(
                        Refusal.Code.MALFORMED,
                        layout.labelStart(),
                        cells.line(),
                        "the row has " + Words.count(cells.count(), "cell") + ", but the table has "
                                + Words.count(layout.width(), "column") + ".");
            }
            count[0]++;
            for (int i = 0; i < lines.size(); i++) {
                lines.get(i)
                        .append(file.separator())
                        .append(names + i < 0 ? "V" + count[0] : cell.apply(cells.text(names + i)));
            }
            return true;
        });
        List<Diagnostic> notes = new ArrayList<>(dialect.notes());
        notes.addAll(layout.notes().stream()
                .filter(note -> !note.option().equals("label-rows"))
                .toList());
        notes.addAll(footer.notes());
        notes.add(Diagnostic.note(
                        "transposed",
                        "Read each column as a sample, "
                                + (names < 0
                                        ? "the first too."
                                        : "and column " + (names + 1) + " as the variables' names."))
                .withOption("transpose"));
        FileBytes copy = copy(file.text(), out -> {
            for (StringBuilder line : lines) {
                out.write(line.append('\n').toString().getBytes(UTF_8));
            }
        });
        return new TextFile(
                copy,
                0,
                TextFile.Origin.of("column", names + 1L, notes),
                file.text().fromSpreadsheet());
    }

    private static FileBytes copy(TextFile text, FileBytes.Filler filler) {
        try {
            return FileBytes.copy(text.content().name(), filler);
        } catch (IOException e) {
            throw text.unreadable(e);
        }
    }
}
