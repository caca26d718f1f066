package org.truefactor.formats.csv;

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
import java.util.Iterator;
import java.util.Objects;
import java.util.function.Predicate;
import org.truefactor.data.Schema;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** Reads any delimited text, with FastCSV. */
final class QuotedRows extends CsvCallbackHandler<Cells> {
    /** The most characters in one cell. */
    static final int MOST_CHARACTERS = 1_000_000;

    private final Delimited file;
    private final long origin;
    private final long firstLine;
    private final Cells cells;

    /** Characters that the library has taken since it last gave a cell. */
    private long pending;

    private boolean drained;

    /** Takes the offset from which lines are counted, and the number of the line at which to go on. */
    QuotedRows(Delimited file, long origin, long firstLine) {
        this.file = file;
        cells = new Cells(file.separator());
        this.origin = origin;
        this.firstLine = firstLine;
    }

    void read(long from, long to, Predicate<Cells> reader) {
        Iterator<Cells> rows = CsvReader.builder()
                .fieldSeparator(file.separator())
                .trimWhitespacesAroundQuotes(file.padded())
                .skipEmptyLines(false)
                .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
                .missingFieldStrategy(FieldMismatchStrategy.IGNORE)
                // The library wants room to read ahead, beside the cell.
                .maxBufferSize(MOST_CHARACTERS + (1 << 15))
                .build(
                        this,
                        new Feed(Channels.newReader(
                                Channels.newChannel(file.text().content().stream(from, to)),
                                UTF_8.newDecoder(),
                                1 << 16)))
                .iterator();
        while (hasNext(rows) && reader.test(rows.next())) {
            Job.check();
        }
    }

    private boolean hasNext(Iterator<Cells> rows) {
        try {
            boolean more = rows.hasNext();
            if (more && drained) {
                throw refusal(Refusal.Code.MALFORMED, "a quotation mark opens a cell and none closes it.");
            }
            return more;
        } catch (UncheckedIOException e) {
            throw file.text().unreadable(Objects.requireNonNull(e.getCause()));
        } catch (CsvParseException wrapper) {
            // The library wraps whatever is thrown while it parses.
            if (wrapper.getCause() instanceof Error error) {
                throw error;
            }
            if (wrapper.getCause() instanceof RuntimeException cause && !(cause instanceof CsvParseException)) {
                throw cause;
            }
            throw pending > MOST_CHARACTERS / 2
                    ? refusal(
                            Refusal.Code.TOO_LARGE,
                            "a cell is longer than the limit of " + MOST_CHARACTERS
                                    + " characters. Look for a quotation mark that is never closed, or shorten the cell.")
                    : refusal(
                            Refusal.Code.MALFORMED,
                            "text follows the closing quotation mark of a cell, or that mark is missing."
                                    + " Inside a quoted cell, write each quotation mark twice.");
        }
    }

    private Refusal refusal(Refusal.Code code, String fault) {
        return file.refusal(code, origin, cells.line(), fault);
    }

    @Override
    protected void beginRecord(long line) {
        cells.begin(firstLine + line - 1);
    }

    @Override
    protected void addField(char[] chars, int offset, int length, boolean quoted) {
        if (cells.count() > Schema.MOST_COLUMNS) {
            throw refusal(
                    Refusal.Code.TOO_LARGE,
                    "there are more cells than the limit of " + Schema.MOST_COLUMNS
                            + " columns. Keep fewer columns, or check that the file has line ends.");
        }
        pending = 0;
        cells.append(chars, offset, length, quoted);
    }

    @Override
    protected Cells buildRecord() {
        return cells;
    }

    @Override
    protected RecordType getRecordType() {
        return RecordType.DATA;
    }

    /** The rows' reader checks widths, so to the library all rows are alike. */
    @Override
    protected int getFieldCount() {
        return 1;
    }

    @Override
    protected void setComment(char[] chars, int offset, int length) {}

    @Override
    protected void setEmpty() {}

    /** Adds a last line end. A row that still reaches the end of the text must then have an open quote. */
    private final class Feed extends FilterReader {
        private boolean ended;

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
                pending += count;
                return count;
            }
            ended = true;
            into[from] = '\n';
            return 1;
        }
    }
}
