package org.truefactor.formats.csv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.truefactor.formats.io.FileBytes;

/** Finds line ends among a content's bytes, through a small window. One thread may use it. */
final class LineScanner {
    private static final int WINDOW = 1 << 14;

    private final FileBytes content;
    private byte[] window = {};
    private long windowStart;

    LineScanner(FileBytes content) {
        this.content = content;
    }

    /** The byte at an offset, or 0 past the end. */
    byte at(long offset) {
        if (offset < windowStart || offset >= windowStart + window.length) {
            if (offset >= content.size()) {
                return 0;
            }
            windowStart = offset - offset % WINDOW;
            window = content.bytes(windowStart, WINDOW);
        }
        return window[(int) (offset - windowStart)];
    }

    /** Whether the byte at an offset is the last of a line: LF, or a CR without one. */
    boolean endsLine(long offset) {
        byte value = at(offset);
        return value == '\n' || (value == '\r' && at(offset + 1) != '\n');
    }

    /** The start of the line this many below the one that holds an offset, or the end of the content. */
    long below(long offset, long lines) {
        long position = offset;
        for (long left = lines; left > 0 && position < content.size(); position++) {
            left -= endsLine(position) ? 1 : 0;
        }
        return position;
    }

    /** The start of the line that ends just before an offset, but not before {@code floor}. */
    long above(long offset, long floor) {
        long position = offset - 1;
        while (position > floor && !endsLine(position - 1)) {
            position--;
        }
        return position;
    }

    /** Whether an ASCII character occurs between two offsets. It looks at eight bytes at a time. */
    boolean holds(char wanted, long from, long to) {
        long ones = 0x0101010101010101L;
        long found = 0;
        ByteBuffer buffer = ByteBuffer.allocate(4 * WINDOW).order(ByteOrder.nativeOrder());
        for (long offset = from; offset < to; offset += buffer.capacity()) {
            int count = content.fill(buffer, offset, to);
            for (int i = 0; i < count; i += Long.BYTES) {
                long difference = buffer.getLong(i) ^ (ones * wanted);
                found |= (difference - ones) & ~difference;
            }
        }
        return (found & (ones << 7)) != 0;
    }

    /** The number, from 1, of the line that holds an offset. */
    long numberAt(long offset) {
        long line = 1;
        for (long position = 0; position < offset; position++) {
            line += endsLine(position) ? 1 : 0;
        }
        return line;
    }
}
