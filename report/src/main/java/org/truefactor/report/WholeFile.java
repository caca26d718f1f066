package org.truefactor.report;

import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.charset.StandardCharsets;
import java.nio.file.AccessDeniedException;
import java.nio.file.DirectoryIteratorException;
import java.nio.file.DirectoryStream;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;
import java.nio.file.attribute.PosixFileAttributes;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Objects;
import java.util.concurrent.ThreadLocalRandom;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;

/**
 * A file that is written whole or not at all. The content goes to a draft in the same folder, which takes the file's
 * place only once it is on the disk, so a full disk, a failure or Ctrl-C leaves an earlier file intact.
 * The draft of a run that was killed is cleared by the next that writes to the folder. Links are
 * followed, and an earlier file's permissions are kept. Failures are {@link Refusal}s that name the path.
 *
 * <pre>{@code
 * WholeFile scores = WholeFile.at(path, input); // before the long fit
 * scores.write(out -> ...);
 * }</pre>
 */
public final class WholeFile {
    private static final int MOST_LINKS = 40;
    private static final String DRAFT = ".truefactor-";
    private static final String OWN_DRAFT =
            DRAFT + Integer.toHexString(ThreadLocalRandom.current().nextInt()) + "-";
    private static final List<String> OPEN_STREAMS = List.of("/dev/stdout", "/dev/stderr", "/dev/fd/", "/proc/");

    private final Path path;

    /** Writes a file's bytes. It may close the stream, and must flush any writer that it wraps round it. */
    @FunctionalInterface
    public interface Content {
        void writeTo(OutputStream out) throws IOException;
    }

    private WholeFile(Path path) {
        this.path = path;
    }

    /**
     * Checks, leaving nothing behind, that the path can be written.
     *
     * @param others files that it must not replace, under any name: the inputs and the other outputs
     */
    public static WholeFile at(Path path, Path... others) {
        WholeFile file = new WholeFile(path);
        try {
            file.check(others);
        } catch (IOException e) {
            throw file.refusal(reason(e));
        }
        return file;
    }

    /** The path as it was given. */
    public Path path() {
        return path;
    }

    /** Writes text as UTF-8. */
    public void write(String text) {
        write(text.getBytes(StandardCharsets.UTF_8));
    }

    /** Writes these bytes. */
    public void write(byte[] bytes) {
        write(out -> out.write(bytes));
    }

    /** Writes what the content gives. If that throws, an earlier file stays as it was. */
    public void write(Content content) {
        try {
            if (isStream()) {
                try (OutputStream out = Files.newOutputStream(path, StandardOpenOption.APPEND)) {
                    pour(content, out);
                }
            } else {
                replace(content, resolved(path));
            }
        } catch (IOException e) {
            throw refusal(reason(e));
        } catch (UncheckedIOException e) {
            throw refusal(reason(Objects.requireNonNull(e.getCause())));
        }
    }

    private void check(Path[] others) throws IOException {
        if (Files.isDirectory(path)) {
            throw refusal("it is a folder");
        }
        if (Files.exists(path) && !Files.isWritable(path)) {
            throw refusal("it is read-only");
        }
        if (isStream()) {
            return;
        }
        Path target = resolved(path);
        if (!Files.isDirectory(Objects.requireNonNull(target.getParent()))) {
            throw refusal("there is no folder " + target.getParent());
        }
        for (Path other : others) {
            boolean bothExist = Files.exists(target) && Files.exists(other);
            if (bothExist ? Files.isSameFile(target, other) : target.equals(resolved(other))) {
                throw refusal("it would replace " + other + ", which this run also uses. Choose another name");
            }
        }
        try {
            Files.size(target); // Finds a name that the file system does not allow.
        } catch (NoSuchFileException isNew) {
            // A new file is as good as an old one.
        }
        Files.delete(createDraft(target));
    }

    /** A device or a pipe has no earlier content to keep, and must not be replaced by a file. */
    private boolean isStream() {
        String name = path.toAbsolutePath().toString();
        return Files.exists(path)
                && (!Files.isRegularFile(path) || OPEN_STREAMS.stream().anyMatch(name::startsWith));
    }

    private static void replace(Content content, Path target) throws IOException {
        clearAbandonedDrafts(Objects.requireNonNull(target.getParent()));
        Path draft = createDraft(target);
        Thread onExit = new Thread(() -> draft.toFile().delete());
        try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            Runtime.getRuntime().addShutdownHook(onExit);
            locks(channel);
            pour(content, Channels.newOutputStream(channel));
            channel.force(true);
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
            forget(onExit);
        }
    }

    /** Leaves the stream open, whatever the content does. */
    private static void pour(Content content, OutputStream file) throws IOException {
        OutputStream out = new BufferedOutputStream(file, 1 << 16) {
            @Override
            public void close() {}
        };
        content.writeTo(out);
        out.flush();
    }

    /**
     * A draft is locked while it is written, and the system frees a killed run's lock. This process's own are not even
     * opened, since closing them would free theirs. An empty one may be about to be locked.
     */
    private static void clearAbandonedDrafts(Path folder) {
        try (DirectoryStream<Path> drafts = Files.newDirectoryStream(folder, file -> {
            String name = String.valueOf(file.getFileName());
            return name.startsWith(DRAFT)
                    && !name.startsWith(OWN_DRAFT)
                    && name.matches("\\.truefactor-[-\\p{XDigit}]+\\.tmp");
        })) {
            drafts.forEach(WholeFile::clear);
        } catch (IOException | DirectoryIteratorException unlisted) {
            // A folder that cannot be listed may still be written.
        }
    }

    private static void clear(Path draft) {
        File file = draft.toFile();
        if (Files.isRegularFile(draft, LinkOption.NOFOLLOW_LINKS)
                && (file.length() > 0 || System.currentTimeMillis() - file.lastModified() > 60_000)) {
            try (FileChannel channel = FileChannel.open(draft, StandardOpenOption.WRITE)) {
                if (locks(channel)) {
                    Files.delete(draft);
                }
            } catch (IOException notOurs) {
                // It is another user's, or already gone.
            }
        }
    }

    private static boolean locks(FileChannel channel) {
        try {
            return channel.tryLock() != null;
        } catch (IOException | OverlappingFileLockException noLocksHere) {
            return false;
        }
    }

    private static void forget(Thread hook) {
        try {
            Runtime.getRuntime().removeShutdownHook(hook);
        } catch (IllegalStateException alreadyExiting) {
            throw new Cancelled();
        }
    }

    /** The draft never has wider permissions than the file that it replaces. */
    private static Path createDraft(Path target) throws IOException {
        Path draft = target.resolveSibling(
                OWN_DRAFT + Long.toHexString(ThreadLocalRandom.current().nextLong()) + ".tmp");
        PosixFileAttributeView view = Files.getFileAttributeView(target, PosixFileAttributeView.class);
        if (view == null || !Files.exists(target)) {
            return Files.createFile(draft);
        }
        PosixFileAttributes earlier = view.readAttributes();
        Files.createFile(draft, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rw-------")));
        PosixFileAttributeView drafted = Files.getFileAttributeView(draft, PosixFileAttributeView.class);
        try {
            drafted.setPermissions(earlier.permissions());
            drafted.setGroup(earlier.group());
            drafted.setOwner(earlier.owner());
        } catch (FileSystemException notAllowed) {
            // Only root may give a file away, and some file systems have no permissions to set.
        }
        return draft;
    }

    /** Follows links, also to a file that does not exist yet. */
    private static Path resolved(Path path) throws IOException {
        Path target = path.toAbsolutePath();
        for (int i = 0; i < MOST_LINKS && Files.isSymbolicLink(target); i++) {
            target = target.resolveSibling(Files.readSymbolicLink(target));
        }
        Path folder = target.getParent();
        return folder != null && Files.isDirectory(folder) ? folder.toRealPath().resolve(target.getFileName()) : target;
    }

    private Refusal refusal(String reason) {
        return new Refusal(Refusal.Code.INPUT_OUTPUT, "The file " + path + " cannot be written: " + reason + ".");
    }

    /** The cause of a failure, without the path that Java's own messages repeat. */
    static String reason(IOException failure) {
        if (failure instanceof NoSuchFileException) {
            return "there is no such file or folder";
        }
        if (failure instanceof AccessDeniedException) {
            return "permission is denied, or another program has it open";
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return Objects.requireNonNullElse(reason, failure.getClass().getSimpleName());
    }
}
