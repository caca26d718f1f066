package org.truefactor.weka;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;
import weka.core.Attribute;
import weka.core.Instance;
import weka.core.Instances;

/** Weka's instances as core reads them. They are not copied, so they must not change while the table is in use. */
public final class InstancesTable implements RawTable {
    private static final int CELLS_PER_PART = 1 << 19;

    private final Instances data;
    private final List<RawColumn> columns = new ArrayList<>();
    private final int[] texts;
    /** The nominal attributes whose labels stand for numbers, with those numbers. */
    private final Map<Integer, double[]> coded = new HashMap<>();

    public InstancesTable(Instances data) {
        this(data, -1);
    }

    /** Takes the position of an attribute to predict, whose labels stay labels even if they stand for numbers. */
    InstancesTable(Instances data, int predicted) {
        this.data = data;
        for (Attribute attribute : Attributes.all(data)) {
            Optional<RawColumn> declared =
                    attribute.index() == predicted ? Optional.empty() : Codebook.column(attribute);
            columns.add(declared.orElseGet(() -> Attributes.toColumn(attribute)));
            if (declared.isPresent() && Codebook.codes(attribute).length > 0) {
                coded.put(attribute.index(), Codebook.codes(attribute));
            }
        }
        texts = IntStream.range(0, columns.size()).filter(j -> columns.get(j).type() == RawColumn.Type.TEXT).toArray();
    }

    /** The relation's name, without the filters that Weka has added to it. */
    public static String nameOf(Instances data) {
        return data.relationName().replaceFirst("(?s)-weka\\.filters\\..*", " (filtered)");
    }

    @Override
    public List<RawColumn> columns() {
        return columns;
    }

    @Override
    public List<Part> parts(int[] wanted) {
        int step = Math.max(16, Math.min(8192, CELLS_PER_PART / Math.max(1, wanted.length)));
        return IntStream.iterate(0, from -> from < data.size(), from -> from + step)
                .<Part>mapToObj(from -> reader -> {
                    int i = from;
                    while (i < Math.min(data.size(), from + step) && reader.test(row(data.get(i), i))) {
                        i++;
                    }
                })
                .toList();
    }

    @Override
    public List<Diagnostic> notes() {
        List<String> weighted = Attributes.all(data).stream()
                .filter(attribute -> attribute.weight() != 1)
                .map(Attribute::name)
                .toList();
        List<Diagnostic> notes = new ArrayList<>(Codebook.notes(data));
        if (!weighted.isEmpty()) {
            notes.add(Diagnostic.note("attribute-weights", "Attribute weights play no part in the fit: " + Words.list(weighted) + "."));
        }
        return notes;
    }

    /** Any instance of this structure, with its position in its batch, or -1. */
    RawRow row(Instance instance, int position) {
        double[] numbers = instance.toDoubleArray();
        for (int j : texts) {
            numbers[j] = Double.NaN;
        }
        coded.forEach((j, codes) -> numbers[j] = instance.isMissing(j) ? Double.NaN : codes[(int) numbers[j]]);
        return new InstanceRow(instance, numbers, position);
    }

    private record InstanceRow(Instance instance, double[] numbers, int position) implements RawRow {
        @Override
        public String text(int column) {
            if (instance.isMissing(column)) {
                return "";
            }
            return instance.attribute(column).type() == Attribute.NUMERIC
                    ? Double.toString(numbers[column])
                    : instance.stringValue(column);
        }

        @Override
        public double weight() {
            return instance.weight();
        }

        @Override
        public String place() {
            return position < 0 ? "one instance" : "instance " + (position + 1);
        }
    }
}
