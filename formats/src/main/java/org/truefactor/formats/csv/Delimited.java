package org.truefactor.formats.csv;

import java.nio.ByteBuffer;
import java.util.function.Predicate;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * Delimited UTF-8 text, any stretch of which can be read by itself. Plain lines are split where they lie. From the first
 * that is not plain, as one with a quotation mark, {@link QuotedRows} reads on.
 *
 * @param padded whether there are spaces round quoted cells
 */
record Delimited(TextFile text, char separator, boolean padded) {
    private static final int BUFFER = 1 << 18;

    /** Offers the rows between two offsets, until the reader returns false. */
    void read(long from, long to, Predicate<Cells> reader) {
        byte[] buffer = new byte[(int) Math.min(BUFFER, to - from)];
        Cells cells = new Cells();
        long line = 1;
        for (long offset = from; offset < to; ) {
            Job.check();
            int limit = text.content().fill(ByteBuffer.wrap(buffer), offset, to);
            int start = 0;
            for (int next; (next = split(buffer, start, limit, cells, line)) > 0; start = next, line++) {
                if (!reader.test(cells)) {
                    return;
                }
            }
            if (start == 0) {
                new QuotedRows(this, from, line).read(offset, to, reader);
                return;
            }
            offset += start;
        }
    }

    /** Splits a line of unquoted ASCII, and gives the start of the next; -1 if it is no such line, or is not whole. */
    private int split(byte[] buffer, int start, int limit, Cells cells, long line) {
        cells.begin(buffer, start, line);
        for (int i = start; i < limit; i++) {
            byte value = buffer[i];
            if (value == separator) {
                cells.add(i);
            } else if (value <= '"') {
                if (value == '\n' || (value == '\r' && i + 1 < limit && buffer[i + 1] == '\n')) {
                    cells.add(i);
                    return i + (value == '\n' ? 1 : 2);
                }
                if (value == '"' || value == '\r' || value < 0) {
                    break;
                }
            }
        }
        return -1;
    }

    /** Names the line, or the sheet's row, that a reading from this offset counts as {@code line}. */
    String place(long from, long line) {
        return text.place(new LineScanner(text.content()).numberAt(from) + line - 1);
    }

    /** Takes words that follow "On line 5 of data.csv, ". */
    Refusal refusal(Refusal.Code code, long from, long line, String fault) {
        return new Refusal(
                code, "On " + place(from, line) + " of " + text.content().name() + ", " + fault);
    }

    /** The first start of a row at or after an offset, found from the start of any earlier row. */
    long rowStart(long earlier, long offset) {
        if (earlier >= offset) {
            return earlier;
        }
        // Without a quotation mark lines are rows, so only the last needs a close look.
        LineScanner lines = new LineScanner(text.content());
        return rowEnd(lines.holds('"', earlier, offset) ? earlier : lines.above(offset, earlier), offset - 1);
    }

    /**
     * The offset after the row that holds {@code inside}, found from the start of any row up to there. A quote opens a
     * cell only at its start, as it does for the parser.
     */
    long rowEnd(long rowStart, long inside) {
        LineScanner lines = new LineScanner(text.content());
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
}
