package org.truefactor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.PrintStream;
import java.io.UncheckedIOException;
import java.util.Objects;
import org.truefactor.internal.result.Version;
import org.truefactor.report.Json;
import org.truefactor.report.WholeFile;
import org.truefactor.run.Monitor;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** The process's streams, always in UTF-8. On a terminal it shows a long job's progress on one line. */
final class Console implements Monitor {
    private static final long QUIET_NANOS = 700_000_000;
    private static final long REDRAW_NANOS = 100_000_000;
    private static final String CLEAR_LINE = "\r\u001b[K";

    private final InputStream in;
    private final OutputStream out;
    private final PrintStream err;
    private final boolean terminal;
    private long nextDraw = System.nanoTime() + QUIET_NANOS;
    private boolean drawn;
    private boolean printing;

    /** The reader of standard output has stopped, as head does. That needs no message. */
    static final class ReaderGone extends RuntimeException {
        private static final long serialVersionUID = 1L;
    }

    Console(InputStream in, OutputStream out, OutputStream err, boolean terminal) {
        this.in = in;
        this.out = out;
        this.err = new PrintStream(err, true, UTF_8);
        this.terminal = terminal;
    }

    InputStream in() {
        return in;
    }

    void print(String text) {
        print(stream -> stream.write(text.getBytes(UTF_8)));
    }

    void print(Fields result) {
        print(stream -> Json.write(result, stream));
    }

    void print(WholeFile.Content content) {
        endProgress();
        try {
            OutputStream buffered = new BufferedOutputStream(out, 1 << 16);
            content.writeTo(buffered);
            buffered.flush();
        } catch (IOException e) {
            throw unwritable(e);
        } catch (UncheckedIOException e) {
            throw unwritable(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Writes a message on standard error. */
    void say(String message) {
        endProgress();
        err.print("truefactor: " + message + "\n");
    }

    void fault(Throwable cause) {
        say("This is a fault in TrueFactor " + Version.number()
                + ", not in your input. Please report it, with the lines below.");
        cause.printStackTrace(err);
    }

    @Override
    public void progress(String stage, double share) {
        if (terminal) {
            draw(stage, share);
        }
    }

    private synchronized void draw(String stage, double share) {
        long now = System.nanoTime();
        if (!printing && now - nextDraw >= 0) {
            nextDraw = now + REDRAW_NANOS;
            drawn = true;
            err.print(CLEAR_LINE + stage + (Double.isNaN(share) ? "..." : " " + (int) (100 * share) + "%"));
        }
    }

    private synchronized void endProgress() {
        printing = true;
        if (drawn) {
            err.print(CLEAR_LINE);
            drawn = false;
        }
    }

    private static RuntimeException unwritable(IOException cause) {
        return "Broken pipe".equals(cause.getMessage())
                ? new ReaderGone()
                : new Refusal(
                        Refusal.Code.INPUT_OUTPUT, "Standard output cannot be written: " + cause.getMessage() + ".");
    }
}
