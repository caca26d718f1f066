package org.truefactor.mixture;

import java.util.Arrays;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.screen.Intake;
import org.truefactor.internal.screen.Screening;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A table split into its predictors and its class.
 *
 * @param data the predictors of the rows that have a class
 * @param classes each of those rows' level in the class column
 */
record Labelled(Dataset data, Column column, Rows rows, int[] classes, List<Diagnostic> notes) {
    private static final int MOST_CLASSES = 1000;

    /** The class may also be a numeric column of whole numbers, if it is named. */
    static Labelled of(Input input, Settings settings) {
        Table table = Intake.coded(input, settings).rowsFor("A classifier");
        Schema schema = table.schema();
        int at = find(schema, settings.get(DensityClassifier.CLASS));
        if (schema.size() == 1) {
            throw new Refusal(
                    Refusal.Code.NO_VARIABLES, "The table has no column besides the class, " + schema.listed(at) + ".");
        }
        Table classed = Table.ofParts(
                schema,
                table.parts().stream()
                        .<Table.Part>map(part -> sink -> part.read((row, weight) -> {
                            if (!Double.isNaN(row[at])) {
                                sink.accept(row, weight);
                            }
                        }))
                        .toList(),
                table::notes);
        long[] counts = new long[2];
        table.read((row, weight) -> counts[Double.isNaN(row[at]) ? 0 : 1] += weight > 0 ? 1 : 0);
        if (counts[1] == 0) {
            throw new Refusal(
                            Refusal.Code.TOO_FEW_ROWS,
                            "No row has a value in the class column, " + schema.listed(at) + ".")
                    .withOption("class");
        }
        Dataset data = Screening.ofCoded(classed.select(schema.where(j -> j != at)), settings);
        double[] values = classValues(classed, at, data.schema());
        Column column = schema.column(at);
        double[] codes =
                column.hasLevels() ? Vectors.of(column.levels().size(), level -> level) : codes(column, values);
        if (codes.length > MOST_CLASSES) {
            throw new Refusal(
                            Refusal.Code.TOO_LARGE,
                            "The class column " + column.name() + " has " + codes.length + " values; the limit is "
                                    + MOST_CLASSES + ". Name another with 'class'.")
                    .withColumns(List.of(column.name()))
                    .withOption("class");
        }
        List<String> labels = column.hasLevels()
                ? column.levels()
                : Arrays.stream(codes).mapToObj(Words::number).toList();
        int[] classes = Arrays.stream(values)
                .mapToInt(value -> Arrays.binarySearch(codes, value + 0.0))
                .toArray();
        if (Arrays.stream(classes).anyMatch(level -> level < 0)) {
            throw new Refusal(
                            Refusal.Code.INVALID_VALUE,
                            "The class column " + column.name() + " has a value that is not one of its levels.")
                    .withColumns(List.of(column.name()));
        }
        List<Diagnostic> notes = counts[0] == 0
                ? List.of()
                : List.of(Diagnostic.warning(
                                "missing-class",
                                "Left out, having no value in " + column.name() + ": "
                                        + Words.count((double) counts[0], "row") + ".")
                        .withColumns(List.of(column.name())));
        return new Labelled(data, Column.nominal(column.name(), labels), data.rows(), classes, notes);
    }

    /** Keeps the rows whose numbers pass a test. */
    Labelled where(IntPredicate test) {
        int[] kept = IntStream.range(0, classes.length)
                .filter(test)
                .map(i -> classes[i])
                .toArray();
        return new Labelled(data, column, rows.where(test), kept, notes);
    }

    private static int find(Schema schema, String name) {
        if (!name.isEmpty()) {
            if (schema.indexOf(name) < 0) {
                throw new Refusal(
                                Refusal.Code.UNKNOWN_COLUMN,
                                "The option 'class' names " + name + ", but the columns are "
                                        + Words.list(schema.names()) + ".")
                        .withColumns(List.of(name))
                        .withOption("class");
            }
            return schema.indexOf(name);
        }
        int[] nominal = schema.where(j -> schema.column(j).kind() == Column.Kind.NOMINAL);
        if (nominal.length == 0) {
            throw new Refusal(
                            Refusal.Code.INVALID_OPTION,
                            "The table has no nominal column to take as the class. Name the column with 'class'.")
                    .withOption("class");
        }
        return nominal[nominal.length - 1];
    }

    /** The class of each row that the dataset keeps: those with a weight and an observed predictor. */
    private static double[] classValues(Table table, int at, Schema predictors) {
        int[] used =
                predictors.names().stream().mapToInt(table.schema()::indexOf).toArray();
        DoubleStream.Builder values = DoubleStream.builder();
        table.read((row, weight) -> {
            int j = 0;
            while (j < used.length && Double.isNaN(row[used[j]])) {
                j++;
            }
            if (weight > 0 && j < used.length) {
                values.add(row[at]);
            }
        });
        return values.build().toArray();
    }

    private static double[] codes(Column column, double[] values) {
        if (Arrays.stream(values).anyMatch(value -> value != Math.rint(value) || Math.abs(value) >= 1e15)) {
            throw new Refusal(
                            Refusal.Code.INVALID_VALUE,
                            "The class column " + column.name()
                                    + " must hold labels or whole numbers. Name another with 'class'.")
                    .withColumns(List.of(column.name()))
                    .withOption("class");
        }
        return Arrays.stream(values)
                .map(value -> value + 0.0)
                .distinct()
                .sorted()
                .toArray();
    }
}
