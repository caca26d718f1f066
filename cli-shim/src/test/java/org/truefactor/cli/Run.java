package org.truefactor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.Arrays;
import org.truefactor.report.Json;
import org.truefactor.text.Fields;

/** One run of the command line, in this JVM. */
record Run(int status, String out, String err) {
    static final Path HOLZINGER = Path.of("../docs/examples/holzinger.csv").toAbsolutePath();

    static Run of(Object... args) {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Console console = new Console(InputStream.nullInputStream(), out, err, false);
        int status = Main.run(console, Arrays.stream(args).map(String::valueOf).toList());
        return new Run(status, out.toString(UTF_8), err.toString(UTF_8));
    }

    Run succeeded() {
        assertThat(status).as(err).isZero();
        return this;
    }

    void refused(String... words) {
        assertThat(status).as(err).isEqualTo(2);
        assertThat(out).isEmpty();
        assertThat(err).contains(words).doesNotContain("\tat ");
    }

    Fields json() throws IOException {
        return Json.read(new ByteArrayInputStream(succeeded().out.getBytes(UTF_8)));
    }
}
