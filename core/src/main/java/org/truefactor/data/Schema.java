package org.truefactor.data;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** The columns of a table, in order. Their names differ. */
public final class Schema {
    /** The most columns that a table may have. */
    public static final int MOST_COLUMNS = 1_000_000;

    private final List<Column> columns;
    private final List<String> names;
    private final Map<String, Integer> positions;

    private final IntFunction<VariableInfo> infos;

    private Schema(Schema same, IntFunction<VariableInfo> infos) {
        columns = same.columns;
        names = same.names;
        positions = same.positions;
        this.infos = infos;
    }

    private Schema(List<Column> columns) {
        infos = j -> VariableInfo.NONE;
        if (columns.size() > MOST_COLUMNS) {
            throw new Refusal(
                    Refusal.Code.TOO_LARGE,
                    "The table has " + columns.size() + " columns; the limit is " + MOST_COLUMNS + ".");
        }
        this.columns = List.copyOf(columns);
        names = columns.stream().map(Column::name).toList();
        positions = new HashMap<>(2 * columns.size());
        for (Column column : this.columns) {
            if (positions.put(column.name(), positions.size()) != null) {
                throw new Refusal(
                                Refusal.Code.MALFORMED,
                                "Two columns are named " + column.name() + ". Rename one of them.")
                        .withColumns(List.of(column.name()));
            }
        }
    }

    public static Schema of(List<Column> columns) {
        return new Schema(columns);
    }

    public static Schema numeric(List<String> names) {
        return new Schema(names.stream().map(Column::numeric).toList());
    }

    public List<Column> columns() {
        return columns;
    }

    public Column column(int index) {
        return columns.get(index);
    }

    /** What else is known of a column. */
    public VariableInfo info(int index) {
        return infos.apply(index);
    }

    /** The same columns, with this knowledge of the one at each position. The function is kept, and must not change. */
    public Schema withInfo(IntFunction<VariableInfo> info) {
        return new Schema(this, info);
    }

    public int size() {
        return columns.size();
    }

    public List<String> names() {
        return names;
    }

    /** The position of the column with this name, or -1. */
    public int indexOf(String name) {
        return positions.getOrDefault(name, -1);
    }

    /** The positions of the columns that pass a test. */
    public int[] where(IntPredicate test) {
        return IntStream.range(0, size()).filter(test).toArray();
    }

    /** Names the columns at these positions, for a message. */
    public String listed(int... indices) {
        return Words.list(namesAt(indices));
    }

    /** The names of the columns at these positions. */
    public List<String> namesAt(int... indices) {
        return Arrays.stream(indices).mapToObj(names::get).toList();
    }

    public Schema select(int[] indices) {
        int[] kept = indices.clone();
        return of(Arrays.stream(kept).mapToObj(columns::get).toList()).withInfo(j -> info(kept[j]));
    }

    public List<Fields> toFields() {
        return IntStream.range(0, size())
                .mapToObj(j -> info(j).addTo(column(j).toFields()))
                .toList();
    }

    public static Schema fromFields(List<Fields> fields) {
        List<VariableInfo> infos = fields.stream().map(VariableInfo::fromFields).toList();
        return of(fields.stream().map(Column::fromFields).toList()).withInfo(infos::get);
    }
}
