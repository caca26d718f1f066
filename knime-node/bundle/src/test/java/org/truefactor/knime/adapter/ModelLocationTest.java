package org.truefactor.knime.adapter;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.FileNotFoundException;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.truefactor.components.Pca;
import org.truefactor.data.Table;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;
import org.truefactor.report.ModelFile;
import org.truefactor.run.Refusal;

class ModelLocationTest {
    private static final String URL = "knime://My-Hub/space/model.json";

    private final Model model =
            Pca.defaults().fit(Table.of(List.of("x", "y"), new double[][] {{1, 2}, {3, 1}, {2, 5}}));
    private final RemoteSpace space = new RemoteSpace();

    private static final class RemoteSpace implements ModelLocation.Urls {
        private ByteArrayOutputStream held;
        private boolean down;

        @Override
        public Optional<Path> file(String url) {
            return Optional.empty();
        }

        @Override
        public InputStream read(String url) throws IOException {
            if (down || held == null) {
                throw down ? new IOException("No answer") : new FileNotFoundException(url);
            }
            return new ByteArrayInputStream(held.toByteArray());
        }

        @Override
        public OutputStream write(String url) {
            held = new ByteArrayOutputStream();
            return held;
        }
    }

    private ModelLocation at(Object file, String... flags) {
        Settings settings = Nodes.WRITER.defaults().with(ModelLocation.FILE, file.toString());
        for (String flag : flags) {
            settings = settings.with(flag, "true");
        }
        return new ModelLocation(settings, space);
    }

    @Test
    void aFileIsReplacedOnlyIfAsked(@TempDir Path folder) throws IOException {
        Path path = Files.writeString(folder.resolve("model.json"), "old");
        assertThatThrownBy(() -> at(path).write(model)).hasMessageContaining("'overwrite'");
        assertThat(path).hasContent("old");
        at(path, "overwrite").write(model);
        assertThat(path).hasBinaryContent(ModelFile.toBytes(model));
    }

    @Test
    void aFolderIsCreatedOnlyIfAsked(@TempDir Path folder) {
        Path path = folder.resolve("new/deeper/model.json");
        assertThatThrownBy(() -> at(path).write(model)).hasMessageContaining("'create-folders'");
        assertThat(folder).isEmptyDirectory();
        at(path, "create-folders").write(model);
        assertThat(ModelFile.toBytes(at(path).read())).isEqualTo(ModelFile.toBytes(model));
    }

    @Test
    void aRemoteFileIsWrittenOnlyWhereThereIsSurelyNone() {
        assertThatThrownBy(() -> at(URL).read()).hasMessageContaining("not found");
        space.down = true;
        assertThatThrownBy(() -> at(URL).write(model)).hasMessageContaining("No answer");
        space.down = false;
        at(URL).write(model);
        assertThat(ModelFile.toBytes(at(URL).read())).isEqualTo(ModelFile.toBytes(model));
        assertThatThrownBy(() -> at(URL).write(model)).hasMessageContaining("'overwrite'");
    }

    @ParameterizedTest
    @CsvSource({"'', No model file", "model.json, a full path", "https://example.org/model.json, cannot be"})
    void refusesWhatIsNeitherAFullPathNorKnimesUrl(String text, String words) {
        assertThatThrownBy(() -> at(text)).isInstanceOf(Refusal.class).hasMessageContaining(words);
    }
}
