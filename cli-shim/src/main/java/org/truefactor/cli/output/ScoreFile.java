package org.truefactor.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.truefactor.cli.input.OpenTable;
import org.truefactor.cli.input.Style;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.model.AppendedColumns;
import org.truefactor.model.Applier;
import org.truefactor.model.Model;
import org.truefactor.model.Output;
import org.truefactor.text.Diagnostic;

/** Every row of a table in order, its cells as they were, with a model's outputs appended. Memory does not grow with rows. */
public final class ScoreFile {
    /** The input that one thread takes at a time, if nothing is appended. */
    private static final int STRETCH_BYTES = 1 << 19;

    private static final int CELLS_PER_BATCH = 1 << 15;

    private final Applier applier;
    private final List<Column> appended;
    private final List<String> header;
    private final Style style;
    private final OpenTable.Echoes echoes;
    private final AtomicLong rows = new AtomicLong();

    /**
     * Refuses if the table lacks a variable, or the model an output.
     *
     * @param asked the outputs; none for the model's usual one
     * @param name the name of the file to be written; empty for standard output
     */
    public ScoreFile(OpenTable table, Model model, List<Output> asked, String name) {
        List<Output> outputs = asked.isEmpty() ? List.of(model.usualOutput()) : asked;
        Schema variables = model.info().variables();
        applier = Applier.of(model, variables, outputs);
        header = new ArrayList<>(table.headings());
        appended = AppendedColumns.of(model, outputs, header);
        // An appended number takes up to ten times the room of an input cell.
        int growth = 1 + 10 * appended.size() / header.size();
        appended.forEach(column -> header.add(column.name()));
        style = styleFor(name, table.style());
        echoes = table.echoes(variables, Math.max(1, STRETCH_BYTES / growth));
    }

    public void write(OutputStream out) throws IOException {
        CsvRows.write(out, style, header, echoes.stretches().size(), this::score);
    }

    /** The names of the appended columns. */
    public List<String> appended() {
        return appended.stream().map(Column::name).toList();
    }

    /** The rows written. */
    public long rows() {
        return rows.get();
    }

    /** What was skipped or assumed in reading them. */
    public List<Diagnostic> notes() {
        return echoes.notes().get();
    }

    private void score(CsvRows out, int stretch) {
        List<List<String>> cells = new ArrayList<>();
        List<double[]> values = new ArrayList<>();
        Runnable flush = () -> {
            double[][] results = applier.apply(values.toArray(double[][]::new));
            for (int i = 0; i < results.length; i++) {
                out.add(cells.get(i), appended, results[i]);
            }
            rows.addAndGet(results.length);
            cells.clear();
            values.clear();
        };
        int batch = Math.max(4, CELLS_PER_BATCH / header.size());
        echoes.stretches().get(stretch).read((texts, numbers) -> {
            cells.add(texts);
            values.add(numbers);
            if (cells.size() == batch) {
                flush.run();
            }
        });
        flush.run();
    }

    /** Semicolons are kept, since they go with a locale. Tabs are kept unless the name promises commas. */
    private static Style styleFor(String name, Style input) {
        String lower = name.toLowerCase(Locale.ROOT);
        char separator = input.separator();
        if (lower.endsWith(".tsv")) {
            separator = '\t';
        } else if (lower.endsWith(".csv") && separator != ';') {
            separator = ',';
        }
        return new Style(separator, input.decimal(), input.marked() && !name.isEmpty());
    }
}
