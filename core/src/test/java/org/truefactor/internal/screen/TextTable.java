package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.IntFunction;
import java.util.function.Predicate;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawRow;
import org.truefactor.data.RawTable;
import org.truefactor.internal.data.PlainNumber;

/** A table of text cells, as a CSV reader hands it over, that counts the rows read from it. */
final class TextTable implements RawTable {
    final AtomicInteger rowsRead = new AtomicInteger();
    private final int rows;
    private final List<RawColumn> columns = new ArrayList<>();
    private final List<String[]> cells = new ArrayList<>();

    TextTable(int rows) {
        this.rows = rows;
    }

    TextTable with(String name, IntFunction<Object> cell) {
        return with(RawColumn.of(name, RawColumn.Type.TEXT), cell);
    }

    TextTable with(RawColumn column, IntFunction<Object> cell) {
        String[] texts = new String[rows];
        Arrays.setAll(texts, i -> String.valueOf(cell.apply(i)));
        columns.add(column);
        cells.add(texts);
        return this;
    }

    @Override
    public List<RawColumn> columns() {
        return columns;
    }

    @Override
    public List<Part> parts(int[] wanted) {
        return List.of(reader -> read(0, rows / 2, reader), reader -> read(rows / 2, rows, reader));
    }

    private void read(int from, int to, Predicate<RawRow> reader) {
        int i = from;
        while (i < to && reader.test(row(i))) {
            i++;
        }
    }

    RawRow row(int i) {
        rowsRead.incrementAndGet();
        double[] numbers = new double[columns.size()];
        Arrays.setAll(numbers, j -> {
            List<String> levels = columns.get(j).levels();
            return levels.isEmpty() ? PlainNumber.parse(cells.get(j)[i]) : levels.indexOf(cells.get(j)[i]);
        });
        return new RawRow() {
            @Override
            public double[] numbers() {
                return numbers;
            }

            @Override
            public String text(int column) {
                return cells.get(column)[i];
            }

            @Override
            public String place() {
                return "line " + (i + 2);
            }
        };
    }
}
