package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import de.siegmar.fastcsv.writer.CsvWriter;
import de.siegmar.fastcsv.writer.LineDelimiter;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Objects;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Decimals;
import org.truefactor.internal.text.SpreadsheetText;
import org.truefactor.run.Job;

/** Writes rows of text and numbers as CSV in UTF-8. Text that a spreadsheet would run as a formula stays text. */
public final class CsvRows {
    private final CsvWriter csv;
    private final char decimal;

    private CsvRows(OutputStream out, CsvStyle style) {
        decimal = style.decimal();
        csv = CsvWriter.builder()
                .fieldSeparator(style.separator())
                .lineDelimiter(LineDelimiter.LF)
                .build(new OutputStreamWriter(out, UTF_8));
    }

    /** Writes a table with commas and decimal points, and leaves the stream open. */
    public static void write(Table table, OutputStream out) throws IOException {
        List<Table.Part> parts = table.parts();
        List<Column> columns = table.schema().columns();
        write(
                out,
                CsvStyle.PLAIN,
                table.schema().names(),
                parts.size(),
                (rows, i) -> parts.get(i).read((row, weight) -> rows.add(List.of(), columns, row)));
    }

    /** Writes a header, then numbered blocks of rows, which are formatted in parallel and written in order. */
    static void write(OutputStream out, CsvStyle style, List<String> header, int blocks, ObjIntConsumer<CsvRows> block)
            throws IOException {
        out.write(style.preamble());
        fill(out, style, rows -> rows.add(header, List.of(), new double[0]));
        if (blocks == 1) {
            // A single block may be a whole ARFF file, so it is not gathered in memory.
            try {
                fill(out, style, rows -> block.accept(rows, 0));
            } catch (WriteFailed failed) {
                throw failed.cause;
            }
            return;
        }
        int[] done = {0};
        Parallel.ordered(
                blocks,
                i -> {
                    ByteArrayOutputStream bytes = new ByteArrayOutputStream(1 << 16);
                    fill(bytes, style, rows -> block.accept(rows, i));
                    return bytes;
                },
                bytes -> {
                    try {
                        bytes.writeTo(out);
                    } catch (IOException e) {
                        throw new UncheckedIOException(e);
                    }
                    Job.progress("Writing rows", (double) ++done[0] / blocks);
                });
    }

    /** Writes some cells of text, then a value for each column: its label, its number, or nothing for NaN. */
    void add(List<String> cells, List<Column> columns, double[] values) {
        try {
            writeRow(cells, columns, values);
        } catch (UncheckedIOException e) {
            throw new WriteFailed(Objects.requireNonNull(e.getCause()));
        }
    }

    /** Rows are written from inside the input's reader, which would take a plain I/O failure for its own. */
    private static final class WriteFailed extends RuntimeException {
        private static final long serialVersionUID = 1L;

        private final IOException cause;

        WriteFailed(IOException cause) {
            super(cause);
            this.cause = cause;
        }
    }

    private void writeRow(List<String> cells, List<Column> columns, double[] values) {
        CsvWriter.CsvWriterRecord row = csv.writeRecord();
        for (String cell : cells) {
            row.writeField(SpreadsheetText.guarded(cell));
        }
        for (int j = 0; j < values.length; j++) {
            Column column = columns.get(j);
            if (Double.isNaN(values[j])) {
                row.writeField("");
            } else if (column.hasLevels()) {
                row.writeField(SpreadsheetText.guarded(column.levels().get((int) values[j])));
            } else {
                row.writeField(Decimals.cell(values[j]).replace('.', decimal));
            }
        }
        row.endRecord();
    }

    private static void fill(OutputStream out, CsvStyle style, Consumer<CsvRows> filler) {
        CsvRows rows = new CsvRows(out, style);
        filler.accept(rows);
        try {
            rows.csv.flush();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
