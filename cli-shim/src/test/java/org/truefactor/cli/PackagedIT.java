package org.truefactor.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.truefactor.internal.result.Version;

/** The jar and the launcher, as processes. */
class PackagedIT {
    private static final Path JAR = Path.of("target/truefactor.jar").toAbsolutePath();
    private static final String JAVA =
            Path.of(System.getProperty("java.home"), "bin", "java").toString();

    @TempDir
    Path folder;

    @Test
    void aCsvFileLoadsNoWekaChartsOrSpreadsheets() throws Exception {
        Run run = finish(start(Map.of(), JAVA, "-verbose:class", "-jar", JAR, "fa", Run.HOLZINGER))
                .succeeded();
        assertThat(run.err()).isEmpty();
        assertThat(run.out())
                .contains("FactorAnalysis")
                .doesNotContain("] weka.", "] java.awt.", "] org.jfree.", "] org.dhatim.", "] com.fasterxml.");
    }

    @Test
    void arffAndTheReportWorkFromTheJarAndLeaveTheHomeAlone() throws Exception {
        Path home = Files.createDirectory(folder.resolve("home"));
        Files.writeString(
                folder.resolve("a.arff"),
                "@relation r\n@attribute a real\n@attribute b real\n@data\n1,2\n3,1\n{1 5}\n");
        Run run = finish(start(
                        Map.of(), JAVA, "-Duser.home=" + home, "-jar", JAR, "pca", "a.arff", "--report", "r.html"))
                .succeeded();
        assertThat(run.err()).isEmpty();
        assertThat(folder.resolve("r.html")).content().contains("<svg");
        assertThat(home).isEmptyDirectory();
    }

    @Test
    void runningOutOfMemoryIsARefusal() throws Exception {
        Files.writeString(folder.resolve("wide.csv"), ("1.5,".repeat(900_000) + "1\n").repeat(2));
        finish(start(Map.of(), JAVA, "-Xmx16m", "-jar", JAR, "pca", "wide.csv")).refused("memory", "-Xmx");
    }

    /** A stand-in for Maven counts the builds, and delivers the real jar. */
    @Test
    void theLauncherBuildsOnceForTwoAndAgainAfterAChange() throws Exception {
        assumeTrue(File.separatorChar == '/');
        Path root = Files.createDirectory(folder.resolve("my clone"));
        for (String module : List.of(".", "core", "report", "formats", "cli-shim")) {
            Files.createDirectories(root.resolve(module + "/src/main"));
            Files.writeString(root.resolve(module + "/pom.xml"), "");
        }
        Path bin = Files.createDirectory(folder.resolve("bin"));
        Path launcher = Files.createSymbolicLink(bin.resolve("tf"), Path.of("../my clone/truefactor"));
        Files.copy(Path.of("../truefactor"), root.resolve("truefactor"), StandardCopyOption.COPY_ATTRIBUTES);
        Path maven = Files.writeString(
                bin.resolve("mvn"), "#!/bin/sh\necho noise\necho built >> builds\ncp \"$JAR\" cli-shim/target/\n");
        assertThat(maven.toFile().setExecutable(true)).isTrue();
        Map<String, String> env = Map.of(
                "PATH",
                bin + ":" + System.getenv("PATH"),
                "JAR",
                JAR.toString(),
                "JAVA_HOME",
                System.getProperty("java.home"),
                "LC_ALL",
                "C");
        Process first = start(env, launcher, "--version");
        Process second = start(env, launcher, "--version");
        for (Process each : List.of(first, second)) {
            assertThat(finish(each)).isEqualTo(new Run(0, "TrueFactor " + Version.number() + "\n", ""));
        }
        try (Stream<Path> files = Files.list(root.resolve("cli-shim/target/launcher"))) {
            assertThat(files.filter(file -> file.toString().endsWith(".jsa")))
                    .singleElement()
                    .satisfies(archive -> assertThat(archive).isNotEmptyFile());
        }
        // The script holds the names, since this JVM's own locale may be unable to pass them.
        Files.writeString(
                folder.resolve("names.sh"),
                "printf 'größe,满意度,c\\n1,2,1\\n3,1,1\\n2,5,4\\n' > é.csv\nbin/tf pca é.csv --columns größe,满意度 --json\nrm é.csv\n");
        assertThat(finish(start(env, "sh", "names.sh")).json().texts("variables"))
                .containsExactly("größe", "满意度");
        assertThat(Files.readAllLines(root.resolve("builds"))).hasSize(1);

        Files.setLastModifiedTime(
                root.resolve("core/src/main"), FileTime.from(Instant.now().plusSeconds(5)));
        Files.writeString(maven, "#!/bin/sh\necho broken\nexit 1\n");
        assertThat(finish(start(env, launcher, "--version")))
                .isEqualTo(new Run(1, "", "broken\ntruefactor: The build failed.\n"));
    }

    private Process start(Map<String, String> env, Object... command) throws IOException {
        ProcessBuilder builder =
                new ProcessBuilder(Arrays.stream(command).map(String::valueOf).toList()).directory(folder.toFile());
        builder.environment().remove("JAVA_TOOL_OPTIONS");
        builder.environment().putAll(env);
        return builder.start();
    }

    private static Run finish(Process process) throws IOException, InterruptedException {
        String out = new String(process.getInputStream().readAllBytes(), UTF_8);
        String err = new String(process.getErrorStream().readAllBytes(), UTF_8);
        return new Run(process.waitFor(), out, err);
    }
}
