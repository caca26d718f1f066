package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.data.RowSink;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.ColumnPicker;
import org.truefactor.internal.run.Lazy;
import org.truefactor.text.Diagnostic;

/** A raw table's variables as rows of numbers. Reading it confirms what was assumed from the first rows. */
final class CodedTable implements Table {
    private final RawTable raw;
    private final Schema schema;
    private final RowCoder coder;
    private final MissingCodes codes;
    private final int weight;
    private final boolean labelledWeights;
    private final int[] watched;
    private final List<Diagnostic> notes;
    private final List<Part> parts;

    /**
     * Views the coder's variables.
     *
     * @param weight the position of the weights, or -1
     * @param watched the columns that were left out on the evidence of the first rows alone
     */
    CodedTable(
            RawTable raw,
            Schema schema,
            RowCoder coder,
            MissingCodes codes,
            int weight,
            int[] watched,
            List<Diagnostic> notes) {
        this.raw = raw;
        this.schema = schema;
        this.coder = coder;
        this.codes = codes;
        this.weight = weight;
        labelledWeights = weight >= 0 && raw.columns().get(weight).type() == RawColumn.Type.LEVELS;
        this.watched = watched;
        this.notes = notes;
        int[] wanted = IntStream.concat(
                        Arrays.stream(coder.positions()),
                        IntStream.concat(Arrays.stream(watched), IntStream.of(weight)))
                .filter(j -> j >= 0)
                .sorted()
                .toArray();
        parts = raw.parts(wanted).stream()
                .<Part>map(part -> sink -> read(part, sink))
                .toList();
    }

    @Override
    public Schema schema() {
        return schema;
    }

    @Override
    public List<Part> parts() {
        return parts;
    }

    @Override
    public Optional<RawTable> source() {
        return raw instanceof RawView view ? view.table().source() : Optional.of(raw);
    }

    @Override
    public List<Diagnostic> notes() {
        List<Diagnostic> all = new ArrayList<>(raw.notes());
        all.addAll(notes);
        all.addAll(codes.notes(true));
        return all;
    }

    private void read(RawTable.Part part, RowSink sink) {
        double[] values = new double[schema.size()];
        Supplier<RowSink> picker = new Lazy<>(() -> coder.asGiven()
                ? sink
                : new ColumnPicker(coder.positions(), raw.columns().size(), sink));
        part.read(row -> {
            for (int j : watched) {
                if (!Double.isNaN(number(row, j))) {
                    throw new Contradiction();
                }
            }
            double rowWeight = weight < 0 || row.weight() == 0 ? row.weight() : row.weight() * weight(row);
            int[] nonZero = row.nonZero();
            if (nonZero != null && coder.picksOnly()) {
                picker.get().acceptSparse(row.numbers(), nonZero, rowWeight);
            } else {
                sink.accept(coder.asGiven() ? row.numbers() : coder.code(row, values), rowWeight);
            }
            return true;
        });
    }

    private double weight(RawRow row) {
        double value = number(row, weight);
        if (!(value >= 0 && Double.isFinite(value))) {
            String cell = CellText.strip(row.text(weight));
            throw RowCoder.refusal(
                            row,
                            raw.names().get(weight),
                            cell,
                            raw.fault(cell)
                                    .orElse(
                                            "but every row needs a weight that is a number and not negative. A weight of 0 leaves the row out."))
                    .withOption("weight");
        }
        return value;
    }

    private double number(RawRow row, int j) {
        double parsed = row.numbers()[j];
        return Double.isNaN(parsed) || (j == weight && labelledWeights)
                ? raw.number(CellText.strip(row.text(j)))
                : parsed;
    }
}
