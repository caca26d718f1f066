package org.truefactor.report;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.text.Fields;

/**
 * Model files as a release wrote them, each with the outputs that it gave for some rows. They must never be rewritten:
 * every later release has to open them and agree.
 */
final class Fixtures {
    private static final Path FOLDER = Path.of("src/test/resources/models");

    private Fixtures() {}

    static List<String> names() throws IOException {
        try (Stream<Path> files = Files.walk(FOLDER)) {
            return files.map(file -> FOLDER.relativize(file).toString().replace('\\', '/'))
                    .filter(name -> name.endsWith(".model.json"))
                    .map(name -> name.replace(".model.json", ""))
                    .sorted()
                    .toList();
        }
    }

    static Path model(String name) {
        return FOLDER.resolve(name + ".model.json");
    }

    /** Holds {@code rows}, and a matrix under each output's key. */
    static Fields recorded(String name) throws IOException {
        return read(FOLDER.resolve(name + ".outputs.json"));
    }

    static double[][] matrix(Fields fields, String key) {
        return ((List<?>) fields.entries().get(key))
                .stream()
                        .map(row -> row instanceof double[] values ? values : new double[0])
                        .toArray(double[][]::new);
    }

    static Fields read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return Json.read(in);
        }
    }

    static byte[] bytes(Fields fields) throws IOException {
        ByteArrayOutputStream out = new ByteArrayOutputStream();
        Json.write(fields, out);
        return out.toByteArray();
    }

    static double[][] apply(Model model, Output output, double[][] rows) {
        return Applier.of(model, model.info().variables(), List.of(output)).apply(rows);
    }
}
