package org.truefactor.formats.sav;

import java.io.BufferedInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.zip.InflaterInputStream;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Job;

/** One pass over a system file's cases: plain, in bytecodes, or in bytecodes that are packed in zlib blocks. */
final class SavCases implements AutoCloseable {
    private static final int PADDING = 0;
    private static final int END = 252;
    private static final int LITERAL = 253;
    private static final int SPACES = 254;
    private static final int MISSING = 255;

    /** The length of the zlib header, of the trailer's start, and of its entry for each block. */
    private static final int ENTRY = 24;

    private final FileBytes file;
    private final SavDictionary dictionary;
    private final Iterator<Long> blocks;
    private final ByteBuffer buffer = ByteBuffer.allocate(1 << 16).limit(0);
    private final byte[] codes = new byte[8];
    private int nextCode = codes.length;
    private InputStream in;
    private long unpacked;

    SavCases(FileBytes file, SavDictionary dictionary, List<Long> blocks) {
        this.file = file;
        this.dictionary = dictionary;
        this.blocks = blocks.iterator();
        in = dictionary.compression == 2 ? InputStream.nullInputStream() : file.stream(dictionary.dataStart);
        buffer.order(dictionary.order);
    }

    /** Where the zlib blocks start, if there are any. Refuses a file whose length shows that it is not whole. */
    static List<Long> blocks(FileBytes file, SavDictionary dictionary) throws IOException {
        List<Long> blocks = new ArrayList<>();
        long room = file.size() - dictionary.dataStart;
        if (dictionary.compression == 2) {
            long trailer = new SavInput(file, dictionary.dataStart, dictionary.order)
                    .bytes(ENTRY)
                    .getLong(8);
            if (trailer < dictionary.dataStart || trailer > file.size()) {
                throw SavInput.damaged(file, "its list of blocks is missing");
            }
            SavInput in = new SavInput(file, trailer, dictionary.order);
            long next = dictionary.dataStart + ENTRY;
            room = 0;
            for (int count = in.bytes(ENTRY).getInt(20); count > 0; count--) {
                ByteBuffer entry = in.bytes(ENTRY);
                if (entry.getLong(8) != next || entry.getInt(20) <= 0) {
                    throw SavInput.damaged(file, "its list of blocks is not valid");
                }
                blocks.add(next);
                next += entry.getInt(20);
                room += Integer.toUnsignedLong(entry.getInt(16));
            }
            file.checkUnpacked(room);
        }
        // A slot takes at least its bytecode.
        if ((long) dictionary.cases * dictionary.slots() > (dictionary.compression == 0 ? room / 8 : room)) {
            throw SavInput.damaged(file, "it is too short for its " + dictionary.cases + " cases");
        }
        return blocks;
    }

    /** Fills a row with the next case as an uncompressed file has it; false after the last. */
    boolean read(ByteBuffer row) throws IOException {
        for (int at = 0; at < row.capacity(); at += 8) {
            int code = dictionary.compression > 0 ? code() : hasEight() ? LITERAL : END;
            if (code == END && at == 0) {
                return false;
            }
            switch (code) {
                case END -> throw new EOFException();
                case LITERAL -> {
                    if (!hasEight()) {
                        throw new EOFException();
                    }
                    row.putLong(at, buffer.getLong());
                }
                case SPACES -> row.putLong(at, 0x2020202020202020L);
                case MISSING -> row.putDouble(at, dictionary.systemMissing);
                default -> row.putDouble(at, code - dictionary.bias);
            }
        }
        return true;
    }

    @Override
    public void close() throws IOException {
        in.close();
    }

    private int code() throws IOException {
        int code = PADDING;
        while (code == PADDING) {
            if (nextCode == codes.length) {
                if (!hasEight()) {
                    return END;
                }
                buffer.get(codes);
                nextCode = 0;
            }
            code = codes[nextCode++] & 0xff;
        }
        return code;
    }

    private boolean hasEight() throws IOException {
        while (buffer.remaining() < 8) {
            Job.check();
            buffer.compact();
            int count = in.read(buffer.array(), buffer.position(), buffer.remaining());
            buffer.position(buffer.position() + Math.max(0, count)).flip();
            if (count >= 0) {
                unpacked += count;
                file.checkUnpacked(dictionary.compression == 2 ? unpacked : 0);
            } else if (blocks.hasNext()) {
                in.close();
                in = new InflaterInputStream(new BufferedInputStream(file.stream(blocks.next()), 1 << 16));
            } else {
                return false;
            }
        }
        return true;
    }
}
