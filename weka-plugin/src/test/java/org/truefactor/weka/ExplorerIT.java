package org.truefactor.weka;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.util.Arrays;
import java.util.Objects;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.report.ModelFile;

/** Drives the installed package in Weka's own windows, under Xvfb. */
class ExplorerIT {
    private static Process screen;
    private static String display;

    @BeforeAll
    static void startScreen() throws IOException {
        boolean present = Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                .anyMatch(folder -> new File(folder, "Xvfb").canExecute());
        assumeTrue(present || "true".equals(System.getenv("CI")), "Xvfb is not installed");
        screen = new ProcessBuilder("Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-screen", "0", "1280x900x24")
                .redirectError(ProcessBuilder.Redirect.DISCARD)
                .start();
        display = ":" + Objects.requireNonNull(screen.inputReader().readLine(), "Xvfb did not start");
    }

    @AfterAll
    static void stopScreen() {
        if (screen != null) {
            screen.destroy();
        }
    }

    @ParameterizedTest
    @MethodSource("org.truefactor.weka.Installation#all")
    void theExplorer(Installation weka) throws Exception {
        drive(weka, "explorer");
        assertThat(ModelFile.load(weka.home().resolve("from-tab.json")).info().settings())
                .containsEntry("rotation", "varimax");
        assertThat(weka.home().resolve("from-tab.html")).content().contains("<svg", "满意度");
    }

    @ParameterizedTest
    @MethodSource("org.truefactor.weka.Installation#all")
    void theWorkbench(Installation weka) throws Exception {
        drive(weka, "workbench");
    }

    private static void drive(Installation weka, String application) throws Exception {
        String output = weka.runOn(
                display,
                ExplorerTour.class.getName(),
                application,
                weka.file("sample_data/holzinger.arff").toString());
        assertThat(output).contains(ExplorerTour.DONE).doesNotContain("at org.truefactor");
    }
}
