package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;
import org.truefactor.run.Cancelled;
import org.truefactor.run.Refusal;

class WholeFileTest {
    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void writeAnEarlierFile() throws IOException {
        file = Files.writeString(folder.resolve("scores.csv"), "earlier");
    }

    private void assertUntouched() {
        assertThat(file).hasContent("earlier");
        assertThat(folder.toFile().list()).containsExactly("scores.csv");
    }

    @Test
    void aKilledRunsDraftIsClearedAndALiveOneIsNot(@TempDir Path shared) throws IOException {
        Path abandoned = Files.writeString(shared.resolve(".truefactor-1a-2b.tmp"), "half");
        Path live = Files.writeString(shared.resolve(".truefactor-3c-4d.tmp"), "half");
        Path other = Files.writeString(shared.resolve(".truefactor-notes.tmp"), "mine");
        try (FileChannel held = FileChannel.open(live, StandardOpenOption.WRITE)) {
            held.lock();
            WholeFile.at(shared.resolve("outer")).write(out -> {
                out.write(new byte[1 << 17]);
                WholeFile.at(shared.resolve("inner")).write("text");
            });
        }
        assertThat(abandoned).doesNotExist();
        assertThat(List.of(live, other, shared.resolve("outer"))).allMatch(Files::exists);
    }

    @Test
    void checkingLeavesNothingBehind() {
        WholeFile.at(file);
        WholeFile.at(folder.resolve("new.csv"));
        assertUntouched();
    }

    @Test
    void aFailureHalfwayKeepsTheEarlierFile() {
        assertThatThrownBy(() -> WholeFile.at(file).write(out -> {
                    out.write(new byte[200_000]);
                    throw new IOException("No space left on device");
                }))
                .isInstanceOf(Refusal.class)
                .hasMessageContainingAll("scores.csv", "No space left");
        assertThatThrownBy(() -> WholeFile.at(file).write(out -> {
                    throw new Cancelled();
                }))
                .isInstanceOf(Cancelled.class);
        assertUntouched();
    }

    @Test
    void badPathsAreFoundEarly() {
        assertThatThrownBy(() -> WholeFile.at(folder)).hasMessageContaining("is a folder");
        assertThatThrownBy(() -> WholeFile.at(folder.resolve("absent/x"))).hasMessageContaining("no folder");
        assertThatThrownBy(() -> WholeFile.at(folder.resolve("x".repeat(300)))).isInstanceOf(Refusal.class);
        assertThatThrownBy(() -> WholeFile.at(folder.resolve("./new"), folder.resolve("new")))
                .hasMessageContaining("would replace");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void followsLinksKeepsPermissionsAndSparesTheInput() throws IOException {
        Path link = Files.createSymbolicLink(folder.resolve("link"), file);
        assertThatThrownBy(() -> WholeFile.at(link, file)).hasMessageContaining("would replace");
        Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("rw-rw----"));
        WholeFile.at(link).write("later");
        assertThat(link).isSymbolicLink();
        assertThat(file).hasContent("later");
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-rw----");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void writesIntoAPipeInsteadOfReplacingIt() throws Exception {
        Path pipe = folder.resolve("pipe");
        new ProcessBuilder("mkfifo", pipe.toString()).start().waitFor();
        Process reader = new ProcessBuilder("cat", pipe.toString()).start();
        WholeFile.at(pipe).write("through");
        assertThat(Files.isRegularFile(pipe)).isFalse();
        assertThat(reader.getInputStream()).hasContent("through");
    }

    @Test
    @DisabledOnOs(OS.WINDOWS)
    void aSignalHalfwayKeepsTheEarlierFileAndLeavesNoDraft() throws Exception {
        Process writer = Jvm.of(List.of(), WholeFileTest.class, file.toString()).start();
        assertThat(writer.inputReader().lines().anyMatch("halfway"::equals)).isTrue();
        assertThat(folder.toFile().list()).hasSize(2);
        writer.toHandle().destroy();
        writer.waitFor();
        assertUntouched();
    }

    /** Writes half a file, then waits. */
    public static void main(String[] arguments) {
        WholeFile.at(Path.of(arguments[0])).write(out -> {
            out.write(new byte[200_000]);
            System.out.println("halfway");
            System.in.read();
        });
    }
}
