package org.truefactor.contract;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;

/** A CSV file without quotes, typed as KNIME's CSV Reader does: one cell that is no number makes its column text. */
record TypedCsv(List<RawColumn> columns, List<String[]> rows) implements RawTable {
    static TypedCsv read(Path csv) throws IOException {
        List<String[]> lines = Files.readAllLines(csv).stream()
                .map(line -> line.split(",", -1))
                .toList();
        List<String[]> rows = lines.subList(1, lines.size());
        List<RawColumn> columns = new ArrayList<>();
        for (String name : lines.get(0)) {
            int j = columns.size();
            boolean numbers = rows.stream().allMatch(row -> row[j].matches("(-?[\\d.]+)?"));
            columns.add(RawColumn.of(name, numbers ? RawColumn.Type.NUMBERS : RawColumn.Type.TEXT));
        }
        return new TypedCsv(columns, rows);
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> rows.stream().map(this::typed).allMatch(reader));
    }

    private RawRow typed(String[] cells) {
        double[] numbers = new double[cells.length];
        Arrays.setAll(
                numbers,
                j -> columns.get(j).type() == RawColumn.Type.NUMBERS && !cells[j].isEmpty()
                        ? Double.parseDouble(cells[j])
                        : Double.NaN);
        return new Row(numbers, cells);
    }

    private record Row(double[] numbers, String[] cells) implements RawRow {
        @Override
        public String text(int column) {
            return cells[column];
        }

        @Override
        public String place() {
            return "a row";
        }
    }
}
