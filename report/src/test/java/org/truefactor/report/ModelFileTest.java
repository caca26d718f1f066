package org.truefactor.report;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.truefactor.Methods;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.result.Method;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

class ModelFileTest {
    @TempDir
    Path folder;

    private static Model open(String text) {
        return ModelFile.fromBytes(text.getBytes(StandardCharsets.UTF_8));
    }

    private static void assertRefused(String text, String words) {
        assertThatThrownBy(() -> open(text)).isInstanceOf(Refusal.class).hasMessageContaining(words);
    }

    @Test
    void everyMethodHasAFixture() throws IOException {
        assertThat(Fixtures.names().stream().map(name -> name.substring(name.indexOf('/') + 1)))
                .containsAll(Methods.all().stream().map(Method::key).toList());
    }

    @ParameterizedTest
    @MethodSource("org.truefactor.report.Fixtures#names")
    void aSavedModelGivesItsRecordedOutputs(String name) throws IOException {
        Model model = ModelFile.load(Fixtures.model(name));
        Fields recorded = Fixtures.recorded(name);
        List<Output> outputs = Arrays.stream(Output.values())
                .filter(output -> recorded.has(output.key()))
                .toList();
        assertThat(outputs).isNotEmpty();
        for (Output output : outputs) {
            double[][] expected = Fixtures.matrix(recorded, output.key());
            double[][] actual = Fixtures.apply(model, output, Fixtures.matrix(recorded, "rows"));
            for (int i = 0; i < expected.length; i++) {
                assertThat(actual[i]).as(output.key() + ", row " + i).containsExactly(expected[i], within(1e-6));
            }
        }
    }

    static List<Method<?>> methods() {
        return Methods.all();
    }

    @ParameterizedTest(name = "{index}")
    @MethodSource("methods")
    void aRoundTripIsExactToTheBit(Method<?> method) {
        List<Column> columns =
                new ArrayList<>(Schema.numeric(Examples.AWKWARD_NAMES).columns());
        columns.add(Column.nominal("group", List.of("a", "b")));
        double[][] values =
                Rows.of(Examples.twoFactors(Examples.AWKWARD_NAMES, 60)).values();
        double[][] rows = Matrices.of(
                60, 7, (i, j) -> j == 6 ? i % 2 : (i * 7 + j) % 23 == 0 ? Double.NaN : values[i][j] + 4 * (i % 2));
        Schema schema = Schema.of(columns);
        Model fitted = method.defaults().fit(Table.of(schema, rows));
        Path file = folder.resolve("model.json");
        ModelFile.save(fitted, file);
        Model loaded = ModelFile.load(file);
        assertThat(ModelFile.toBytes(loaded)).isEqualTo(ModelFile.toBytes(fitted));
        assertThat(Arrays.deepEquals(
                        Applier.of(loaded, schema, fitted.outputs()).apply(rows),
                        Applier.of(fitted, schema, fitted.outputs()).apply(rows)))
                .as(method.key())
                .isTrue();
    }

    @Test
    void otherLineEndsAndAByteOrderMarkDoNoHarm() throws IOException {
        String text = Files.readString(Fixtures.model("format-1/fa"));
        assertThat(ModelFile.toBytes(open("\uFEFF" + text.replace("\n", "\r\n"))))
                .isEqualTo(ModelFile.toBytes(open(text)));
    }

    @Test
    void refusesDamagedForeignAndNewerFiles() throws IOException {
        String text = Files.readString(Fixtures.model("format-1/fa"));
        assertRefused(text.substring(0, text.length() / 2), "cut short");
        assertRefused(text.replaceFirst("(\"mean\": \\[-?)", "$11"), "no longer match its checksum");
        assertRefused(text.replace("\"formatVersion\": 1", "\"formatVersion\": 3"), "newer TrueFactor");
        assertRefused(text.replaceFirst("\"checksum\".*", "").replace("\"fa\"", "\"ica\""), "newer TrueFactor");
        assertRefused("x1,x2\n1,2\n", "not valid JSON");
        assertRefused("{\"method\": \"fa\", \"loadings\": []}", "JSON result");
        assertThatThrownBy(() -> ModelFile.load(folder.resolve("absent"))).hasMessageContaining("no such file");
    }

    @Test
    void refusesAFileBeyondTheLimitWithoutReadingIt() throws IOException {
        Path file = folder.resolve("huge.json");
        try (RandomAccessFile sparse = new RandomAccessFile(file.toFile(), "rw")) {
            sparse.setLength(ModelFile.MOST_BYTES + 1L);
        }
        assertThatThrownBy(() -> ModelFile.load(file))
                .isInstanceOf(Refusal.class)
                .hasMessageContaining("1 GiB");
    }
}
