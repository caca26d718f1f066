package org.truefactor.cli.input;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.reader.CsvCallbackHandler;
import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import de.siegmar.fastcsv.reader.RecordType;
import java.io.FilterReader;
import java.io.IOException;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/**
 * Delimited UTF-8 text, any stretch of which FastCSV can read.
 *
 * @param padded whether there are spaces round quoted cells, which takes the library's slower parser
 */
record Delimited(Text text, char separator, boolean padded) {
    /** The library wants room to read ahead, beside the cell. */
    private static final int BUFFER = Limits.CELL + (1 << 14);

    /**
     * Reads the rows between two offsets.
     *
     * @param guessed whether {@code to} is any line end, which may turn out to be inside a quoted cell
     */
    void read(long from, long to, boolean guessed, Cells cells) {
        Content content = text.content();
        Handler handler = new Handler(cells);
        Feed feed = new Feed(Channels.newReader(content.slice(from, to), UTF_8.newDecoder(), 1 << 16));
        try (CsvReader<Cells> reader = CsvReader.builder()
                .fieldSeparator(separator)
                .trimWhitespacesAroundQuotes(padded)
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                .maxBufferSize(BUFFER)
                .build(handler, feed)) {
            for (Cells row : reader) {
                if (feed.drained) {
                    throw guessed ? new Misjudged() : new BadRow("a quotation mark opens a cell and none closes it.");
                }
                if (!row.end(handler.line)) {
                    return;
                }
            }
        } catch (BadRow fault) {
            throw fault.at(place(from, handler.line), content.name());
        } catch (CsvParseException e) {
            throw explained(e).at(place(from, handler.line), content.name());
        } catch (UncheckedIOException e) {
            IOException cause = Objects.requireNonNull(e.getCause());
            throw cause instanceof CharacterCodingException ? Text.notIn(UTF_8, content) : content.unreadable(cause);
        } catch (IOException e) {
            throw content.unreadable(e);
        }
    }

    /** Names the line, or the sheet's row, that a reading from this offset counts as {@code line}. */
    String place(long from, long line) {
        long absolute = new Lines(text.content()).numberAt(from) + line - 1;
        return text.sheet().isPresent() ? "row " + text.sheet().get().rowAt(absolute) : "line " + absolute;
    }

    /** Cuts at line ends without looking at what lies between, so reading must confirm each cut. */
    List<Long> guessedCuts(long from, long to, int step) {
        Lines lines = new Lines(text.content());
        List<Long> cuts = new ArrayList<>();
        for (long cut = from; cut < to; cut = lines.below(Math.min(to, cut + step), 1)) {
            cuts.add(cut);
        }
        cuts.add(to);
        return cuts;
    }

    /** Cuts at line ends outside quoted cells. */
    List<Long> safeCuts(long from, long to, int step) {
        List<Long> cuts = new ArrayList<>();
        for (long cut = from; cut < to; cut = cut + step < to ? nextCut(cut, step) : to) {
            cuts.add(cut);
        }
        cuts.add(to);
        return cuts;
    }

    /** Where a stretch has no quotation mark, its lines are rows, so only the last needs a close look. */
    private long nextCut(long cut, int step) {
        boolean plain = new String(text.content().bytes(cut, step), ISO_8859_1).indexOf('"') < 0;
        return rowEnd(plain ? new Lines(text.content()).above(cut + step + 1, cut) : cut, cut + step);
    }

    /**
     * The offset after the row that holds {@code inside}, found from the start of any row up to there. A quote opens a
     * cell only at its start, as it does for the parser.
     */
    long rowEnd(long rowStart, long inside) {
        Lines lines = new Lines(text.content());
        long size = text.content().size();
        boolean quoted = false;
        boolean mayOpen = true;
        for (long offset = rowStart; offset < size; offset++) {
            byte value = lines.at(offset);
            if (value == '"') {
                quoted = !quoted && mayOpen;
            } else if (!quoted) {
                boolean lineEnd = value <= '\r' && lines.endsLine(offset);
                if (lineEnd && offset >= inside) {
                    return offset + 1;
                }
                mayOpen = lineEnd || value == separator || (padded && mayOpen && value >= 0 && value <= ' ');
            }
        }
        return size;
    }

    /** The library wraps whatever is thrown while it parses, its own faults too. */
    private static BadRow explained(CsvParseException wrapper) {
        Throwable cause = wrapper.getCause() == null ? wrapper : wrapper.getCause();
        if (cause instanceof BadRow fault) {
            return fault;
        }
        if (cause instanceof Error error) {
            throw error;
        }
        if (cause instanceof RuntimeException other && !(cause instanceof CsvParseException)) {
            throw other;
        }
        return new BadRow(
                String.valueOf(cause.getMessage()).contains("buffer size")
                        ? "a cell is longer than the limit of " + Limits.CELL
                                + " characters. Look for a quotation mark that is never closed, or shorten the cell."
                        : "text follows the closing quotation mark of a cell, or that mark is missing."
                                + " Inside a quoted cell, write each quotation mark twice.");
    }

    /** Adds a last line end. A row that still reaches the end of the text must then have an open quote. */
    private static final class Feed extends FilterReader {
        private boolean ended;
        private boolean drained;

        Feed(Reader in) {
            super(in);
        }

        @Override
        public int read(char[] into, int from, int length) throws IOException {
            if (ended) {
                drained = true;
                return -1;
            }
            int count = in.read(into, from, length);
            if (count >= 0) {
                return count;
            }
            ended = true;
            into[from] = '\n';
            return 1;
        }
    }

    private static final class Handler extends CsvCallbackHandler<Cells> {
        private final Cells cells;
        private long line;

        Handler(Cells cells) {
            this.cells = cells;
        }

        @Override
        protected void beginRecord(long startingLine) {
            line = startingLine;
        }

        @Override
        protected void addField(char[] chars, int offset, int length, boolean quoted) {
            cells.text(chars, offset, offset + length, quoted);
        }

        @Override
        protected Cells buildRecord() {
            return cells;
        }

        @Override
        protected RecordType getRecordType() {
            return RecordType.DATA;
        }

        /** The cells' taker checks widths, so to the library all rows are alike. */
        @Override
        protected int getFieldCount() {
            return 1;
        }

        @Override
        protected void setComment(char[] chars, int offset, int length) {}

        @Override
        protected void setEmpty() {}
    }
}
