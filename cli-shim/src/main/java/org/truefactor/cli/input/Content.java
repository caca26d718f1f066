package org.truefactor.cli.input;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.ReadableByteChannel;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import org.truefactor.run.Refusal;

/**
 * Bytes that any number of threads can read at any position: a file, or a temporary copy of something that is not one.
 *
 * @param name the file as the user named it
 */
record Content(FileChannel channel, long size, String name) implements AutoCloseable {
    /** Writes the bytes of a temporary copy. */
    @FunctionalInterface
    interface Filler {
        void fill(OutputStream out) throws IOException;
    }

    /** Opens a file. A pipe can be read only once, so it is copied. */
    static Content of(Path path) {
        String name = path.toString();
        if (Files.isDirectory(path)) {
            throw new Refusal(name + " is a folder. Name a file in it.");
        }
        try {
            if (Files.isRegularFile(path)) {
                FileChannel channel = FileChannel.open(path);
                return new Content(channel, channel.size(), name);
            }
            try (InputStream in = Files.newInputStream(path)) {
                return copy(name, in::transferTo);
            }
        } catch (NoSuchFileException e) {
            throw new Refusal("There is no file " + name + ".");
        } catch (AccessDeniedException e) {
            throw new Refusal("The file " + name + " cannot be read: permission is denied.");
        } catch (IOException e) {
            throw new Refusal("The file " + name + " cannot be read: " + e.getMessage() + ".");
        }
    }

    /** Makes a private temporary file, which the system removes however the process ends. */
    static Content copy(String name, Filler filler) throws IOException {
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
            return new Content(channel, channel.size(), name);
        } catch (IOException | RuntimeException e) {
            channel.close();
            throw e;
        }
    }

    /** Starts a sentence about the file. */
    String title() {
        return "The file " + name;
    }

    Refusal unreadable(IOException cause) {
        return new Refusal(title() + " cannot be read: " + cause.getMessage() + ".");
    }

    /** The bytes from one offset up to another. Closing it leaves the content open. */
    ReadableByteChannel slice(long from, long to) {
        return new ReadableByteChannel() {
            private long position = from;

            @Override
            public int read(ByteBuffer into) throws IOException {
                if (position >= to) {
                    return -1;
                }
                int count = channel.read(into.slice().limit((int) Math.min(into.remaining(), to - position)), position);
                if (count < 0) {
                    throw new IOException("it became shorter while it was being read");
                }
                into.position(into.position() + count);
                position += count;
                return count;
            }

            @Override
            public boolean isOpen() {
                return channel.isOpen();
            }

            @Override
            public void close() {}
        };
    }

    InputStream stream(long from) {
        return Channels.newInputStream(slice(from, size));
    }

    /** Up to this many bytes from an offset. */
    byte[] bytes(long from, int most) {
        ByteBuffer buffer = ByteBuffer.allocate((int) Math.max(0, Math.min(most, size - from)));
        try (ReadableByteChannel slice = slice(from, size)) {
            while (buffer.hasRemaining()) {
                slice.read(buffer);
            }
        } catch (IOException e) {
            throw unreadable(e);
        }
        return buffer.array();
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
        return new Refusal("A temporary copy of " + name + " cannot be made in " + System.getProperty("java.io.tmpdir")
                + " (" + cause.getMessage()
                + "). Free some space, set TMPDIR to another folder, or give a plain UTF-8 file, which needs no copy.");
    }
}
