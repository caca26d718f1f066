package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.TimeUnit;
import java.util.stream.Collectors;
import org.truefactor.internal.result.Version;

/** The package's zip, installed offline in a scratch Weka home, and new JVMs that see only Weka and that home. */
record Installation(Path jdk, String classpath, Path home, String name) {
    private static final Path TARGET = Path.of("target").toAbsolutePath();
    private static List<Installation> installed;

    /** The build's own JDK and Weka; or, with -Dweka.jdks, each of those with the newest and the oldest Weka. */
    static synchronized List<Installation> all() throws Exception {
        if (installed == null) {
            installed = new ArrayList<>();
            String newest = Files.readString(TARGET.resolve("weka.classpath")).strip();
            String jdks = System.getProperty("weka.jdks");
            for (String jdk : (jdks == null ? System.getProperty("java.home") : jdks).split(",")) {
                installed.add(install(Path.of(jdk), newest, "newest"));
                if (jdks != null) {
                    String oldest = Arrays.stream(newest.split(File.pathSeparator))
                            .map(jar -> jar.contains("weka-stable")
                                    ? TARGET.resolve("weka-oldest.jar").toString()
                                    : jar)
                            .collect(Collectors.joining(File.pathSeparator));
                    installed.add(install(Path.of(jdk), oldest, "oldest"));
                }
            }
        }
        return installed;
    }

    private static Installation install(Path jdk, String classpath, String age) throws Exception {
        Installation weka = new Installation(
                jdk, classpath, Files.createTempDirectory(TARGET, "installed"), age + " Weka on " + jdk.getFileName());
        Path zip = TARGET.resolve("truefactor-" + Version.number() + ".zip");
        weka.run("weka.core.WekaPackageManager", "-offline", "-install-package", zip.toString());
        return weka;
    }

    Path file(String inPackage) {
        return home.resolve("packages/TrueFactor").resolve(inPackage);
    }

    /** Runs a class without a screen, and gives all that it printed. */
    String run(String... arguments) throws Exception {
        return runOn(null, arguments);
    }

    String runOn(String display, String... arguments) throws Exception {
        List<String> command = new ArrayList<>(List.of(
                jdk.resolve("bin/java").toString(),
                "-DWEKA_HOME=" + home,
                "-Duser.home=" + home,
                "-Dweka.packageManager.offline=true",
                "-Djava.awt.headless=" + (display == null),
                "-XX:TieredStopAtLevel=1",
                // For Weka itself and its netlib.
                "--add-opens=java.base/java.lang=ALL-UNNAMED",
                "--enable-native-access=ALL-UNNAMED",
                "-cp",
                classpath + File.pathSeparator + TARGET.resolve("test-classes")));
        Collections.addAll(command, arguments);
        Path log = Files.createTempFile(home, "output", ".txt");
        ProcessBuilder builder = new ProcessBuilder(command)
                .directory(home.toFile())
                .redirectErrorStream(true)
                .redirectOutput(log.toFile());
        builder.environment().put("WEKA_HOME", home.toString());
        if (display != null) {
            builder.environment().put("DISPLAY", display);
        }
        Process process = builder.start();
        process.waitFor(3, TimeUnit.MINUTES);
        int status = process.destroyForcibly().waitFor();
        String output = Files.readString(log, java.nio.charset.StandardCharsets.ISO_8859_1);
        assertThat(status).as(output).isZero();
        return output;
    }

    @Override
    public String toString() {
        return name;
    }
}
