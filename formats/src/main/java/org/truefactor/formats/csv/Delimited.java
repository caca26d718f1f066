package org.truefactor.formats.csv;

import java.nio.ByteBuffer;
import java.util.function.Predicate;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/**
 * Delimited UTF-8 text, any stretch of which can be read by itself. Plain lines are split where they lie. From the first
 * that is not plain, as one with a line break in a cell, {@link QuotedRows} reads on.
 *
 * @param padded whether there are spaces round quoted cells
 */
record Delimited(TextFile text, char separator, boolean padded) {
    private static final int BUFFER = 1 << 19;

    /** Offers the rows between two offsets, until the reader returns false. */
    void read(long from, long to, Predicate<Cells> reader) {
        byte[] buffer = new byte[(int) Math.max(0, Math.min(BUFFER, to - from)) + 1];
        Cells cells = new Cells(separator);
        long line = 1;
        for (long offset = from; offset < to; ) {
            Job.check();
            buffer[text.content().fill(ByteBuffer.wrap(buffer, 0, buffer.length - 1), offset, to)] = 0;
            int start = 0;
            for (int next; (next = cells.split(buffer, start, line)) > 0; start = next, line++) {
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
        return earlier >= offset ? earlier : rowEnd(earlier, offset - 1);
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
            // Up to the last visible byte before a quotation mark, nothing matters.
            long skipped = offset < inside ? lines.indexOf('"', offset, inside) - 1 : offset;
            while (skipped > offset && lines.at(skipped) == ' ') {
                skipped--;
            }
            offset = Math.max(offset, skipped);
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
