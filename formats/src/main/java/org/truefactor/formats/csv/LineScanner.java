package org.truefactor.formats.csv;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.truefactor.formats.io.FileBytes;

/** Finds line ends among a content's bytes, through a small window. One thread may use it. */
final class LineScanner {
    private static final int WINDOW = 1 << 15;
    private static final long ONES = 0x0101010101010101L;

    private final FileBytes content;
    private final ByteBuffer window =
            ByteBuffer.allocate(WINDOW).order(ByteOrder.nativeOrder()).limit(0);
    private long windowStart;

    LineScanner(FileBytes content) {
        this.content = content;
    }

    /** The byte at an offset, or 0 past the end. */
    byte at(long offset) {
        if (offset < windowStart || offset >= windowStart + window.limit()) {
            if (offset >= content.size()) {
                return 0;
            }
            windowStart = offset - offset % WINDOW;
            window.limit(content.fill(window.clear(), windowStart, content.size()));
        }
        return window.get((int) (offset - windowStart));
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

    /** The first offset of an ASCII character from one offset on, or else the limit. It looks at eight bytes at a time. */
    long indexOf(char wanted, long from, long limit) {
        for (long offset = from; offset < limit; offset = windowStart + window.limit()) {
            at(offset);
            int i = (int) (offset - windowStart);
            while (i + Long.BYTES <= window.limit() && !holdsZero(window.getLong(i) ^ (ONES * wanted))) {
                i += Long.BYTES;
            }
            for (; i < window.limit(); i++) {
                if (window.get(i) == wanted) {
                    return Math.min(limit, windowStart + i);
                }
            }
        }
        return limit;
    }

    private static boolean holdsZero(long bytes) {
        return ((bytes - ONES) & ~bytes & (ONES << 7)) != 0;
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
