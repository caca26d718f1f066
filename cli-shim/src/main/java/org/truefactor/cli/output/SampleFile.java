package org.truefactor.cli.output;

import java.io.IOException;
import java.io.OutputStream;
import java.util.List;
import org.truefactor.cli.input.Style;
import org.truefactor.data.Column;
import org.truefactor.data.Table;

/** Rows drawn from a model, as CSV. */
public final class SampleFile {
    private SampleFile() {}

    public static void write(Table sample, OutputStream out) throws IOException {
        List<Table.Part> parts = sample.parts();
        List<Column> columns = sample.schema().columns();
        CsvRows.write(
                out,
                Style.PLAIN,
                sample.schema().names(),
                parts.size(),
                (rows, i) -> parts.get(i).read((row, weight) -> rows.add(List.of(), columns, row)));
    }
}
