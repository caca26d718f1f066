package org.truefactor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class FullDiskTest {
    @Test
    void failureInMidWriteIsNotBlamedOnTheInput(@TempDir Path folder) {
        String data = "../docs/examples/bfi.csv";
        String model = folder.resolve("model.json").toString();
        Run.of("pca", data, "--components", "1", "--save", model).succeeded();
        OutputStream filling = new OutputStream() {
            private int room = 20_000;

            @Override
            public void write(int value) throws IOException {
                if (room-- < 0) {
                    throw new IOException("No space left on device");
                }
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        int status = Main.run(
                new Console(InputStream.nullInputStream(), filling, err, false), List.of("apply", model, data));
        assertThat(status).isEqualTo(Main.REFUSED);
        assertThat(err.toString(UTF_8)).contains("No space left").doesNotContain("cannot be read");
    }
}
