package org.truefactor.knime.adapter;

import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;

/** A table of which only the columns are known, as while a node is configured. */
public record TableHeader(List<RawColumn> columns) implements RawTable {
    static TableHeader of(RawColumn... columns) {
        return new TableHeader(List.of(columns));
    }

    /** The header of computed columns. One with levels holds their labels. */
    public static TableHeader of(List<Column> columns) {
        return new TableHeader(columns.stream()
                .map(column -> column.hasLevels() ? text(column.name()) : numbers(column.name()))
                .toList());
    }

    static RawColumn numbers(String name) {
        return RawColumn.of(name, RawColumn.Type.NUMBERS);
    }

    static RawColumn text(String name) {
        return RawColumn.of(name, RawColumn.Type.TEXT);
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of();
    }
}
