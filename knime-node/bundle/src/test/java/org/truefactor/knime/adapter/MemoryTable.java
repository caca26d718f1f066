package org.truefactor.knime.adapter;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;

/** A table in memory. A cell is a Double, a String or null, and the first row gives the columns' types. */
record MemoryTable(List<RawColumn> columns, List<Row> rows) implements RawTable {
    record Row(List<Object> values) implements RawRow {
        @Override
        public double[] numbers() {
            return values.stream()
                    .mapToDouble(value -> value instanceof Double number ? number : Double.NaN)
                    .toArray();
        }

        @Override
        public String text(int column) {
            return Objects.toString(values.get(column), "");
        }

        @Override
        public String place() {
            return "a row";
        }
    }

    static MemoryTable of(String names, Object[]... rows) {
        List<RawColumn> columns = new ArrayList<>();
        for (String name : names.split(",")) {
            columns.add(rows[0][columns.size()] instanceof Double ? TableHeader.numbers(name) : TableHeader.text(name));
        }
        return new MemoryTable(
                columns,
                Arrays.stream(rows).map(row -> new Row(Arrays.asList(row))).toList());
    }

    /** Six variables a to f on two factors, then the group, which shifts them. */
    static MemoryTable planted(int rows) {
        Random random = new Random(1);
        Object[][] cells = new Object[rows][7];
        for (int i = 0; i < rows; i++) {
            double[] z = {random.nextGaussian(), random.nextGaussian()};
            for (int j = 0; j < 6; j++) {
                cells[i][j] = z[j / 3] + 0.5 * random.nextGaussian() + i % 2;
            }
            cells[i][6] = i % 2 == 0 ? "low" : "high";
        }
        return of("a,b,c,d,e,f,group", cells);
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> rows.stream().allMatch(reader));
    }
}
