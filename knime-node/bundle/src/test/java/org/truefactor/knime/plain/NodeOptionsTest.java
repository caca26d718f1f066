package org.truefactor.knime.plain;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.components.Pca;
import org.truefactor.data.Dataset;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;

class NodeOptionsTest {
    private static Settings file(Object path) {
        return Nodes.WRITER.defaults().with(NodeOptions.FILE, path.toString());
    }

    @Test
    void anOptionThatIsNewerThanTheWorkflowKeepsItsDefault() {
        Settings later = NodeOptions.join(Learner.PCA.info().defaults(), List.of(Option.integer("later", 7, 0, 9, "")));
        Map<String, String> saved =
                Learner.PCA.info().defaults().with("components", "3").texts();
        assertThat(NodeOptions.load(later, saved).texts())
                .containsAllEntriesOf(saved)
                .containsEntry("later", "7");
    }

    @Test
    void onlyListedColumnsAreExemptFromTheIdentifierRule() {
        Settings node = Learner.PCA.info().defaults();
        assertThat(NodeOptions.own(Pca.defaults().settings(), node, true).get(Dataset.KEEP_IDENTIFIERS))
                .isTrue();
        assertThat(NodeOptions.own(Pca.defaults().settings(), node, false).get(Dataset.KEEP_IDENTIFIERS))
                .isFalse();
    }

    @Test
    void aFileIsReplacedOnlyIfAsked(@TempDir Path folder) throws IOException {
        Path path = Files.writeString(folder.resolve("model.json"), "old");
        assertThatThrownBy(() -> NodeOptions.target(file(path), Path::of)).hasMessageContaining("'overwrite'");
        NodeOptions.target(file("knime://knime.workflow/m").with(NodeOptions.OVERWRITE, true), url -> path)
                .write("new");
        assertThat(path).hasContent("new");
    }

    @ParameterizedTest
    @CsvSource({"'', No model file", "model.json, a full path", "https://example.org/model.json, cannot be"})
    void refusesWhatIsNotALocalFile(String text, String words) {
        assertThatThrownBy(() -> NodeOptions.file(file(text), Path::of))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining(words);
    }
}
