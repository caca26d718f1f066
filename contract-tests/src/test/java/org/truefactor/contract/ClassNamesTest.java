package org.truefactor.contract;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ClassNamesTest {
    /** Weka's filter has its method's name, which saved schemes hold. */
    @Test
    void eachClassNameIsUsedOnce() throws IOException {
        List<String> names = new ArrayList<>();
        for (String module : List.of("core", "report", "formats", "cli-shim", "weka-plugin", "knime-node/bundle")) {
            try (Stream<Path> files = Files.walk(Path.of("..", module, "src/main/java"))) {
                files.map(file -> file.getFileName().toString())
                        .filter(name -> name.matches("[A-Z].*\\.java"))
                        .forEach(names::add);
            }
        }
        names.remove("FactorAnalysis.java");
        assertThat(names).contains("FactorAnalysis.java").doesNotHaveDuplicates();
    }
}
