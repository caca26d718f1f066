package org.truefactor.internal.screen;

import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.data.Table;

/** Says where some rows are, as their host does, with the text of the first column if that is not analysed. */
final class RowNames {
    private RowNames() {}

    /** Takes the rows' numbers, from 0. */
    static Map<Long, String> of(Table table, List<Long> rows) {
        Map<Long, String> names = new HashMap<>();
        rows.forEach(row -> names.put(row, "row " + (row + 1)));
        table.source().ifPresent(raw -> {
            boolean labelled = table.schema().indexOf(raw.names().get(0)) < 0
                    && raw.columns().get(0).type() != RawColumn.Type.OTHER;
            long last = Collections.max(rows);
            long[] at = {0};
            List<RawTable.Part> parts = raw.parts(IntStream.of(0).toArray());
            for (int i = 0; i < parts.size() && at[0] <= last; i++) {
                parts.get(i).read(row -> {
                    if (names.containsKey(at[0])) {
                        String label = labelled ? CellText.strip(row.text(0)) : "";
                        names.put(at[0], row.place() + (label.isEmpty() ? "" : " (" + CellText.shown(label) + ")"));
                    }
                    return ++at[0] <= last;
                });
            }
        });
        return names;
    }
}
