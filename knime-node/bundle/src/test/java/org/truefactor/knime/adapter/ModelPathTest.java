package org.truefactor.knime.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;

class ModelPathTest {
    private static Settings file(Object path) {
        return Nodes.WRITER.defaults().with(ModelPath.FILE, path.toString());
    }

    @Test
    void aFileIsReplacedOnlyIfAsked(@TempDir Path folder) throws IOException {
        Path path = Files.writeString(folder.resolve("model.json"), "old");
        assertThatThrownBy(() -> ModelPath.target(file(path), Path::of)).hasMessageContaining("'overwrite'");
        ModelPath.target(file("knime://knime.workflow/m").with(ModelPath.OVERWRITE, true), url -> path)
                .write("new");
        assertThat(path).hasContent("new");
    }

    @ParameterizedTest
    @CsvSource({"'', No model file", "model.json, a full path", "https://example.org/model.json, cannot be"})
    void refusesWhatIsNotALocalFile(String text, String words) {
        assertThatThrownBy(() -> ModelPath.file(file(text), Path::of))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }
}
