package org.truefactor.knime.plain;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Random;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.truefactor.option.Settings;

/** A table in memory. A cell is a Double, a Boolean, a String or null. */
record Grid(List<Heading> headings, List<Row> rows) implements Source {
    record Row(String key, List<Object> values) implements Cells {
        @Override
        public double number(int column) {
            Object value = values.get(column);
            return value instanceof Boolean flag ? (flag ? 1 : 0) : value == null ? Double.NaN : (Double) value;
        }

        @Override
        public String text(int column) {
            return Objects.toString(values.get(column), "");
        }
    }

    /** The first row's cells give the columns' types. */
    static Grid of(String names, Object[]... rows) {
        List<Heading> headings = new ArrayList<>();
        for (String name : names.split(",")) {
            Object first = rows[0][headings.size()];
            headings.add(new Heading(
                    name,
                    first instanceof Double
                            ? Heading.Type.NUMBER
                            : first instanceof Boolean ? Heading.Type.BOOLEAN : Heading.Type.TEXT));
        }
        return new Grid(
                headings,
                IntStream.range(0, rows.length)
                        .mapToObj(i -> new Row("Row" + i, Arrays.asList(rows[i])))
                        .toList());
    }

    static Object[] row(Object... cells) {
        return cells;
    }

    /** Six variables a to f on two factors, then the group, which shifts them. */
    static Grid planted(int rows) {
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

    Selection all(Learner learner, String... options) {
        Settings settings = learner.info().defaults();
        for (int i = 0; i < options.length; i += 2) {
            settings = settings.with(options[i], options[i + 1]);
        }
        return new Selection(Heading.names(headings), false, learner.nominal(), settings);
    }

    /** Hides the cells that were not asked for, as KNIME may. */
    @Override
    public void read(int[] columns, Consumer<Cells> sink) {
        for (Row row : rows) {
            Object[] visible = new Object[headings.size()];
            Arrays.stream(columns).forEach(j -> visible[j] = row.values().get(j));
            sink.accept(new Row(row.key(), Arrays.asList(visible)));
        }
    }
}
