package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStreamWriter;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.input.BOMInputStream;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A file as UTF-8 text. A workbook or text in another encoding is converted once, into a temporary copy, so that a
 * single reader serves them all.
 *
 * @param start the offset after any byte-order mark
 * @param fromSpreadsheet whether the file's form suggests Excel, which needs a byte-order mark to read UTF-8
 */
public record TextFile(FileBytes content, long start, Origin origin, boolean fromSpreadsheet) {
    private static final int PEEK = 1 << 15;

    /**
     * What a converted text does not show of its source.
     *
     * @param unit what a line of the text is to the user: a line, a sheet's row or a column
     * @param numbers the unit's number at line 1, and at each line after a cell with line breaks
     * @param notes what the conversion assumed
     */
    public record Origin(String unit, NavigableMap<Long, Long> numbers, BitSet hiddenColumns, List<Diagnostic> notes) {
        static Origin of(String unit, long first, List<Diagnostic> notes) {
            return new Origin(unit, new TreeMap<>(Map.of(1L, first)), new BitSet(), notes);
        }
    }

    /** Decodes bytes by their byte-order mark or, without one, as declared. The text may have a content of its own. */
    public static TextFile of(FileBytes content, Charset declared) {
        try (BOMInputStream in = BOMInputStream.builder()
                .setInputStream(content.stream(0))
                .setByteOrderMarks(
                        ByteOrderMark.UTF_8,
                        ByteOrderMark.UTF_16LE,
                        ByteOrderMark.UTF_16BE,
                        ByteOrderMark.UTF_32LE,
                        ByteOrderMark.UTF_32BE)
                .get()) {
            Charset encoding = in.hasBOM() ? Charset.forName(in.getBOMCharsetName()) : declared;
            if (encoding.equals(UTF_8)) {
                return checked(content, in.hasBOM() ? in.getBOM().length() : 0, in.hasBOM());
            }
            Reader reader = new InputStreamReader(in, encoding.newDecoder());
            FileBytes copy = FileBytes.copy(content.name(), out -> {
                Writer writer = new OutputStreamWriter(out, UTF_8);
                reader.transferTo(writer);
                writer.flush();
            });
            return checked(copy, 0, true);
        } catch (IOException e) {
            throw unreadable(content, declared, e);
        }
    }

    /** The first characters from an offset, one for each byte: enough to look for ASCII. */
    public String peek(long from) {
        return new String(content.bytes(from, PEEK), ISO_8859_1);
    }

    /** The whole text. Closing the reader leaves the file open. */
    public BufferedReader reader() {
        return new BufferedReader(new InputStreamReader(content.stream(start), UTF_8.newDecoder()));
    }

    /** A short text, such as a model's syntax, as one string. */
    public String whole() {
        if (content.size() > QuotedRows.MOST_CHARACTERS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    content.title() + " is over the limit of " + QuotedRows.MOST_CHARACTERS
                            + " bytes for an option's text.");
        }
        try {
            return reader().lines().collect(Collectors.joining("\n"));
        } catch (UncheckedIOException e) {
            throw unreadable(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Explains a failure to read the text. */
    public Refusal unreadable(IOException cause) {
        return unreadable(content, UTF_8, cause);
    }

    boolean isSheet() {
        return origin.unit().equals("row");
    }

    /** Names a line of the text as the user knows it. */
    String place(long line) {
        Map.Entry<Long, Long> known = Objects.requireNonNull(origin.numbers().floorEntry(line));
        return origin.unit() + " " + (known.getValue() + line - known.getKey());
    }

    /** A stray zero byte in a cell does no harm. */
    private static TextFile checked(FileBytes content, long start, boolean fromSpreadsheet) {
        TextFile text = new TextFile(content, start, Origin.of("line", 1, List.of()), fromSpreadsheet);
        String peek = text.peek(start);
        if (peek.length() - peek.replace("\0", "").length() > Math.max(2, peek.length() / 20)) {
            content.close();
            throw content.malformed("is not text: it holds zero bytes. If it is UTF-16, say --encoding UTF-16LE."
                    + " Otherwise export the table as CSV or xlsx.");
        }
        return text;
    }

    private static Refusal unreadable(FileBytes content, Charset encoding, IOException cause) {
        return cause instanceof CharacterCodingException
                ? content.malformed(
                                "is not " + encoding.name() + " text. Name its encoding, such as --encoding"
                                        + " windows-1252 for Excel's plain CSV in Western Europe and the Americas, or save it as UTF-8.")
                        .withOption("encoding")
                : content.unreadable(cause);
    }
}
