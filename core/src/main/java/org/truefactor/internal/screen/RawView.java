package org.truefactor.internal.screen;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.data.Table;
import org.truefactor.text.Diagnostic;

/** A table of numbers, seen as a host's table is, so that the same rules read both. */
public record RawView(Table table) implements RawTable {
    /** A row that has no text and no known place. */
    public record Values(double[] numbers, double weight) implements RawRow {
        @Override
        public String text(int column) {
            return "";
        }

        @Override
        public String place() {
            return "one row";
        }
    }

    @Override
    public List<RawColumn> columns() {
        return IntStream.range(0, table.schema().size())
                .mapToObj(j -> {
                    Column column = table.schema().column(j);
                    return new RawColumn(
                            column.name(),
                            column.hasLevels() ? RawColumn.Type.LEVELS : RawColumn.Type.NUMBERS,
                            column.levels(),
                            table.schema().info(j).label(),
                            Map.of(),
                            table.schema().info(j).missing());
                })
                .toList();
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return table.parts().stream()
                .<Part>map(part -> reader -> {
                    boolean[] open = {true};
                    part.read((row, weight) -> open[0] = open[0] && reader.test(new Values(row, weight)));
                })
                .toList();
    }

    @Override
    public List<Diagnostic> notes() {
        return table.notes();
    }
}
