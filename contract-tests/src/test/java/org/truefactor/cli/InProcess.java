package org.truefactor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayOutputStream;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.List;

/** Runs the command line without leaving the JVM. It is in this package because that entry is not public. */
public final class InProcess {
    private InProcess() {}

    /** Throws what the command said, unless it gave a result. */
    public static void run(List<String> arguments) {
        ByteArrayOutputStream said = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), OutputStream.nullOutputStream(), said, false);
        if (Main.run(console, arguments) != Main.DONE) {
            throw new IllegalArgumentException(said.toString(UTF_8));
        }
    }
}
