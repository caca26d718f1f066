package org.truefactor.formats;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.nio.charset.Charset;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Moments;
import org.truefactor.data.RawTable;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.data.TableUse;
import org.truefactor.formats.csv.FileSyntax;
import org.truefactor.formats.csv.NumberGrid;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.screen.Intake;
import org.truefactor.option.Settings;
import org.truefactor.text.Diagnostic;

/** Reads bytes as the command line would, with options set one by one, and keeps the rows for a test to look at. */
final class Read {
    Charset encoding;
    String sheet;
    Character decimal;
    Character separator;
    Boolean header;
    Boolean transpose;
    Integer skip;
    Integer labelRows;
    List<String> missing = List.of();
    boolean readsNominal;

    /** What came out; {@code attempts} counts the starts of the work. */
    record Result(
            Schema schema, double[][] rows, List<Double> weights, List<Diagnostic> notes, int parts, int attempts) {
        List<String> names() {
            return schema.names();
        }

        String note(String code) {
            return notes.stream()
                    .filter(note -> note.code().equals(code))
                    .map(Diagnostic::message)
                    .findFirst()
                    .orElse("");
        }
    }

    static Result of(String text) {
        return new Read().text(text);
    }

    static Read with(Consumer<Read> options) {
        Read read = new Read();
        options.accept(read);
        return read;
    }

    Result text(String text) {
        return bytes(text.getBytes(UTF_8));
    }

    Result bytes(byte[] bytes) {
        int[] attempts = {0};
        try (DataFile file = open(bytes)) {
            RawTable raw = file.table(true);
            TableUse use = new TableUse() {
                @Override
                public Settings settings() {
                    return TableOptions.after().with(TableOptions.NA, String.join(";", missing));
                }

                @Override
                public boolean readsNominal() {
                    return readsNominal;
                }
            };
            return Intake.read(raw, ColumnChoice.all(raw), use, table -> {
                attempts[0]++;
                List<double[]> rows = new ArrayList<>();
                List<Double> weights = new ArrayList<>();
                List<Table.Part> parts = table.parts();
                Parallel.ordered(
                        parts.size(),
                        i -> rowsOf(parts.get(i)),
                        part -> part.forEach(row -> {
                            rows.add(Arrays.copyOf(row, row.length - 1));
                            weights.add(row[row.length - 1]);
                        }));
                return new Result(
                        table.schema(),
                        rows.toArray(double[][]::new),
                        weights,
                        table.notes(),
                        parts.size(),
                        attempts[0]);
            });
        }
    }

    Moments matrix(String text) {
        try (DataFile file = open(text.getBytes(UTF_8))) {
            return file.matrix(101, names -> IntStream.range(0, names.size()).toArray());
        }
    }

    NumberGrid loadings(String text) {
        try (DataFile file = open(text.getBytes(UTF_8))) {
            return file.loadings();
        }
    }

    /** Every cell's text. */
    static List<List<String>> cells(RawTable table) {
        int[] all = IntStream.range(0, table.columns().size()).toArray();
        List<List<String>> rows = new ArrayList<>();
        table.parts(all)
                .forEach(part -> part.read(
                        row -> rows.add(Arrays.stream(all).mapToObj(row::text).toList())));
        return rows;
    }

    private static List<double[]> rowsOf(Table.Part part) {
        List<double[]> rows = new ArrayList<>();
        part.read((row, weight) -> rows.add(Vectors.concat(row, new double[] {weight})));
        return rows;
    }

    DataFile open(byte[] bytes) {
        return DataFile.open(
                new ByteArrayInputStream(bytes),
                "table",
                new FileSyntax(
                        Optional.ofNullable(encoding),
                        Optional.ofNullable(sheet),
                        Optional.ofNullable(separator),
                        Optional.ofNullable(decimal),
                        Optional.ofNullable(header),
                        Optional.ofNullable(skip),
                        Optional.ofNullable(labelRows),
                        Optional.ofNullable(transpose),
                        missing,
                        List.of()));
    }
}
