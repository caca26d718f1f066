package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Arrays;
import org.truefactor.internal.screen.CellText;

/** The cells of one row, as stretches of UTF-8 bytes, so that a number never becomes a string. Its reader reuses it. */
final class Cells {
    private byte[] bytes = new byte[256];

    /** Where each cell starts. One byte lies between a cell's end and the next start. */
    private int[] starts = new int[64];

    private int count;
    private int quoted;
    private long line;

    /** Starts a row whose cells already lie in a buffer. */
    void begin(byte[] buffer, int start, long startingLine) {
        begin(startingLine);
        bytes = buffer;
        starts[0] = start;
    }

    /** Starts a row whose cells are to be appended. */
    void begin(long startingLine) {
        line = startingLine;
        count = 0;
        quoted = 0;
        starts[0] = 0;
    }

    /** Adds the cell that ends before this position of the buffer. */
    void add(int end) {
        if (++count == starts.length) {
            starts = Arrays.copyOf(starts, 2 * count);
        }
        starts[count] = end + 1;
    }

    void append(char[] chars, int offset, int length, boolean inQuotes) {
        int start = starts[count];
        if (bytes.length <= start + 3L * length) {
            bytes = Arrays.copyOf(bytes, (int) Math.min(Integer.MAX_VALUE - 8, 2 * (start + 3L * length + 1)));
        }
        int bits = 0;
        for (int i = 0; i < length; i++) {
            bits |= chars[offset + i];
            bytes[start + i] = (byte) chars[offset + i];
        }
        int size = length;
        if (bits > 0x7f) {
            byte[] encoded = new String(chars, offset, length).getBytes(UTF_8);
            size = encoded.length;
            System.arraycopy(encoded, 0, bytes, start, size);
        }
        add(start + size);
        quoted += inQuotes ? 1 : 0;
    }

    int count() {
        return count;
    }

    /** How many of the cells were in quotes. */
    int quoted() {
        return quoted;
    }

    /** Where the row starts, counted from 1 at the start of this reading. */
    long line() {
        return line;
    }

    /** A cell as it is written; empty past the row's end. */
    String text(int j) {
        return isEmpty(j) ? "" : new String(bytes, starts[j], starts[j + 1] - 1 - starts[j], UTF_8);
    }

    String stripped(int j) {
        return CellText.strip(text(j));
    }

    boolean isEmpty(int j) {
        return j >= count || starts[j + 1] - 1 == starts[j];
    }

    /** A quick way to rule out numbers and most codes: words have a letter at one end, and two more bytes. */
    boolean mayBeWords(int j) {
        return j < count && starts[j + 1] - starts[j] > 3 && (bytes[starts[j]] > '9' || bytes[starts[j + 1] - 2] > '9');
    }

    /** The position of the last cell that holds more than spaces, or -1. */
    int lastFilled() {
        int j = count - 1;
        while (j >= 0 && (isEmpty(j) || (bytes[starts[j]] <= ' ' && stripped(j).isEmpty()))) {
            j--;
        }
        return j;
    }

    /** See {@link Notation#plainValue}. */
    double plainValue(int j, Notation notation) {
        return isEmpty(j) ? Double.NaN : notation.plainValue(bytes, starts[j], starts[j + 1] - 1);
    }
}
