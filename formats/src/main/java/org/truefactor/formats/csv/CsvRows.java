package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Decimals;
import org.truefactor.run.Job;

/** Writes rows of text and numbers as CSV in UTF-8. Text that a spreadsheet would run as a formula stays text. */
public final class CsvRows {
    private static final int BUFFER = 1 << 16;

    private final CsvStyle style;
    private final Consumer<byte[]> sink;
    private byte[] buffer = new byte[2 * BUFFER];
    private int length;

    private CsvRows(CsvStyle style, Consumer<byte[]> sink) {
        this.style = style;
        this.sink = sink;
    }

    /** Writes a table with commas and decimal points, and leaves the stream open. */
    public static void write(Table table, OutputStream out) {
        List<Table.Part> parts = table.parts();
        List<Column> columns = table.schema().columns();
        write(
                out,
                CsvStyle.PLAIN,
                table.schema().names(),
                parts.size(),
                (rows, i) -> parts.get(i).read((row, weight) -> rows.end(columns, row)));
    }

    /** Writes a header, then numbered blocks of rows, which are formatted in parallel and written in order. */
    static void write(
            OutputStream out, CsvStyle style, List<String> header, int blocks, ObjIntConsumer<CsvRows> block) {
        CsvRows direct = new CsvRows(style, bytes -> {
            try {
                out.write(bytes);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
        });
        direct.append((style.marked() ? "\ufeff" : "").getBytes(UTF_8));
        direct.start(style.cells(header.size(), header::get));
        direct.end(List.of(), new double[0]);
        if (blocks == 1) {
            // A single block may be a whole ARFF file, so it is not gathered in memory.
            block.accept(direct, 0);
        }
        direct.flush();
        int[] done = {0};
        Parallel.ordered(
                blocks == 1 ? 0 : blocks,
                i -> {
                    List<byte[]> pieces = new ArrayList<>();
                    CsvRows rows = new CsvRows(style, pieces::add);
                    block.accept(rows, i);
                    rows.flush();
                    return pieces;
                },
                pieces -> {
                    pieces.forEach(direct.sink);
                    Job.progress("Writing rows", (double) ++done[0] / blocks);
                });
    }

    /** Starts a row with some {@link CsvStyle#cells}. */
    void start(byte[] cells) {
        append(cells);
        buffer[length++] = (byte) style.separator();
    }

    /** Ends a row with a value for each column: its label, its number, or nothing for NaN. */
    void end(List<Column> columns, double[] values) {
        boolean bare = style.separator() != style.decimal() && style.separator() != '-';
        for (int j = 0; j < values.length; j++) {
            Column column = columns.get(j);
            reserve(Decimals.LONGEST);
            if (bare && !column.hasLevels() && !Double.isNaN(values[j])) {
                length = Decimals.writeCell(values[j], style.decimal(), buffer, length);
            } else if (!Double.isNaN(values[j])) {
                String text = column.hasLevels()
                        ? column.levels().get((int) values[j])
                        : Decimals.cell(values[j]).replace('.', style.decimal());
                append(style.cell(text).getBytes(UTF_8));
            }
            buffer[length++] = (byte) style.separator();
        }
        buffer[length - 1] = '\n';
        if (length > BUFFER) {
            flush();
        }
    }

    private void append(byte[] bytes) {
        reserve(bytes.length);
        System.arraycopy(bytes, 0, buffer, length, bytes.length);
        length += bytes.length;
    }

    /** Makes room for some bytes and a separator. */
    private void reserve(int bytes) {
        if (length + bytes >= buffer.length) {
            buffer = Arrays.copyOf(buffer, 2 * (length + bytes));
        }
    }

    private void flush() {
        sink.accept(Arrays.copyOf(buffer, length));
        length = 0;
    }
}
