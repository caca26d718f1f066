package org.truefactor.formats.sav;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import org.truefactor.formats.io.FileBytes;
import org.truefactor.run.Refusal;

/** Reads the fields of a system file in its byte order. No length is believed beyond what the file could hold. */
final class SavInput {
    /** The most bytes in one record of the dictionary. */
    private static final int MOST_BYTES = 1 << 27;

    private final FileBytes file;
    private final DataInputStream in;
    private final ByteOrder order;
    private long position;

    SavInput(FileBytes file, long from, ByteOrder order) {
        this.file = file;
        this.order = order;
        in = new DataInputStream(new BufferedInputStream(file.stream(from)));
        position = from;
    }

    static Refusal damaged(FileBytes file, String fault) {
        return file.malformed("is an SPSS file that is damaged or cut short: " + fault + ". Fetch or save it again.");
    }

    long position() {
        return position;
    }

    ByteBuffer bytes(long count) throws IOException {
        if (count < 0 || count > file.size() - position) {
            throw damaged(file, "a record at byte " + position + " runs past the end");
        }
        if (count > MOST_BYTES) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    file.title() + " has a record of labels or names over the limit of 128 MiB.");
        }
        byte[] bytes = new byte[(int) count];
        in.readFully(bytes);
        position += count;
        return ByteBuffer.wrap(bytes).order(order);
    }

    int integer() throws IOException {
        return bytes(Integer.BYTES).getInt();
    }

    /** Text with one character for each byte, since the encoding is named last. */
    String text(long length, int padding) throws IOException {
        String text = new String(bytes(length).array(), ISO_8859_1);
        bytes(padding);
        return text;
    }
}
