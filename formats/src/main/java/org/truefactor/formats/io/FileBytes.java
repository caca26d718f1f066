package org.truefactor.formats.io;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.jspecify.annotations.Nullable;
import org.truefactor.run.Refusal;

/**
 * Bytes that any number of threads can read at any position: a file, or a temporary copy of something that is not one.
 *
 * @param name the file as the user named it
 */
public record FileBytes(FileChannel channel, long size, String name) implements AutoCloseable {
    /** Writes the bytes of a temporary copy. */
    @FunctionalInterface
    public interface Filler {
        void fill(OutputStream out) throws IOException;
    }

    /** Opens a file. A pipe can be read only once, so it is copied. */
    public static FileBytes of(Path path) {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            throw new Refusal(Refusal.Code.INPUT_OUTPUT, name + " is a folder. Name a file in it.");
        }
        try {
            if (Files.isRegularFile(path)) {
                FileChannel channel = FileChannel.open(path);
                return new FileBytes(channel, channel.size(), name);
            }
            try (InputStream in = Files.newInputStream(path)) {
                return of(in, name);
            }
        } catch (NoSuchFileException e) {
            throw new Refusal(Refusal.Code.INPUT_OUTPUT, "There is no file " + name + ".");
        } catch (AccessDeniedException e) {
            throw unreadable(name, "permission is denied");
        } catch (IOException e) {
            throw unreadable(name, e.getMessage());
        }
    }

    /** Copies a stream, and leaves it open. */
    public static FileBytes of(InputStream in, String name) {
        try {
            return copy(name, in::transferTo);
        } catch (IOException e) {
            throw unreadable(name, e.getMessage());
        }
    }

    /** Makes a private temporary file, which the system removes however the process ends. */
    public static FileBytes copy(String name, Filler filler) throws IOException {
        FileChannel channel;
        try {
            channel = FileChannel.open(
                    Files.createTempFile("truefactor", null),
                    StandardOpenOption.READ,
                    StandardOpenOption.WRITE,
                    StandardOpenOption.DELETE_ON_CLOSE);
        } catch (IOException e) {
            throw noRoom(name, e);
        }
        try {
            OutputStream out = new BufferedOutputStream(writingTo(channel, name), 1 << 16);
            filler.fill(out);
            out.flush();
            return new FileBytes(channel, channel.size(), name);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** The name without its folders, as a report gives it. */
    public String shortName() {
        return name.substring(Math.max(name.lastIndexOf('/'), name.lastIndexOf(File.separatorChar)) + 1);
    }

    /** Starts a sentence about the file. */
    public String title() {
        return "The file " + name;
    }

    public Refusal unreadable(IOException cause) {
        return unreadable(name, cause.getMessage());
    }

    private static Refusal unreadable(String name, @Nullable String reason) {
        return new Refusal(Refusal.Code.INPUT_OUTPUT, "The file " + name + " cannot be read: " + reason + ".");
    }

    /** The bytes from one offset up to another. Closing it leaves the file open. */
    public InputStream stream(long from, long to) {
        return new InputStream() {
            private long position = from;

            @Override
            public int read() {
                return position < to ? bytes(position++, 1)[0] & 0xff : -1;
            }

            @Override
            public int read(byte[] into, int offset, int length) {
                int count = fill(ByteBuffer.wrap(into, offset, length), position, to);
                position += count;
                return count == 0 && length > 0 ? -1 : count;
            }
        };
    }

    public InputStream stream(long from) {
        return stream(from, size);
    }

    /** Up to this many bytes from an offset. */
    public byte[] bytes(long from, int most) {
        byte[] bytes = new byte[(int) Math.max(0, Math.min(most, size - from))];
        fill(ByteBuffer.wrap(bytes), from, size);
        return bytes;
    }

    /** Reads as many of the bytes between two offsets as the buffer has room for, and says how many. */
    public int fill(ByteBuffer into, long from, long to) {
        ByteBuffer room = into.slice().limit((int) Math.max(0, Math.min(into.remaining(), to - from)));
        try {
            while (room.hasRemaining()) {
                if (channel.read(room, from + room.position()) < 0) {
                    throw unreadable(name, "it became shorter while it was being read");
                }
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return room.limit();
    }

    /** Refuses a compressed file that has grown past 64 GiB, or past both 1 GiB and 500 times its size. */
    public void checkUnpacked(long unpacked) {
        long limit = Math.min(64L << 30, Math.max(1L << 30, 500 * size));
        if (unpacked > limit) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    title() + " unpacks to more than " + (limit >> 20)
                            + " MiB, the limit for a compressed file of its size. Give the table as a plain CSV file instead.");
        }
    }

    /** Takes words that follow "The file data.csv ". */
    public Refusal malformed(String fault) {
        return new Refusal(Refusal.Code.MALFORMED, title() + " " + fault);
    }

    @Override
    public void close() {
        try {
            channel.close();
        } catch (IOException e) {
            throw unreadable(e);
        }
    }

    /** Tells a full disk from a fault in what is being copied. */
    private static OutputStream writingTo(FileChannel channel, String name) {
        OutputStream out = Channels.newOutputStream(channel);
        return new OutputStream() {
            @Override
            public void write(int value) {
                write(new byte[] {(byte) value}, 0, 1);
            }

            @Override
            public void write(byte[] bytes, int from, int length) {
                try {
                    out.write(bytes, from, length);
                } catch (IOException e) {
                    throw noRoom(name, e);
                }
            }
        };
    }

    private static Refusal noRoom(String name, IOException cause) {
        return new Refusal(
                Refusal.Code.INPUT_OUTPUT,
                "A temporary copy of " + name + " cannot be made in " + System.getProperty("java.io.tmpdir")
                        + " (" + cause.getMessage()
                        + "). Free some space, set TMPDIR to another folder, or give a plain UTF-8 file, which needs no copy.");
    }
}
