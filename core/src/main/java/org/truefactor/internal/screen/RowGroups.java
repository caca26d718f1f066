package org.truefactor.internal.screen;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.run.Parallel;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * The screened rows of each group that the option 'group' defines.
 *
 * @param tables by the groups' names, in the order of the column's levels or values; none if the option is empty
 * @param notes a warning of the rows that have no group
 */
public record RowGroups(Map<String, Table> tables, List<Diagnostic> notes) {
    private static final int MOST_GROUPS = 100;

    /** Takes a method's input, and what screening made of it. Refuses fewer than 2 groups, and more than 100. */
    public static RowGroups of(Input input, Dataset screened, Settings settings) {
        int at = column(input.schema().names(), settings);
        if (at < 0) {
            return new RowGroups(Map.of(), List.of());
        }
        Table coded = Intake.coded(input, settings).rowsFor("The option 'group'");
        Column column = coded.schema().column(column(coded.schema().names(), settings));
        List<double[]> values = values(coded, coded.schema().indexOf(column.name()));
        double[] groups = values.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(value -> !Double.isNaN(value))
                .distinct()
                .limit(MOST_GROUPS + 1)
                .sorted()
                .toArray();
        if (groups.length < 2 || groups.length > MOST_GROUPS) {
            throw Refusal.ofOption(
                            TableOptions.GROUP.name(),
                            "The option 'group' needs a column with 2 to " + MOST_GROUPS + " values, but "
                                    + column.name() + " has " + (groups.length < 2 ? groups.length : "more") + ".")
                    .withColumns(List.of(column.name()));
        }
        Map<String, Table> tables = new LinkedHashMap<>();
        for (double group : groups) {
            String name = column.hasLevels() ? column.levels().get((int) group) : CellText.of(group);
            tables.put(name, rowsOf((Table) screened.input(), values, group));
        }
        long without = values.stream()
                .flatMapToDouble(Arrays::stream)
                .filter(Double::isNaN)
                .count();
        Diagnostic note = Diagnostic.warning(
                        "missing-group",
                        "In no group, having no value in " + column.name() + ": " + Words.count((double) without, "row")
                                + ".")
                .withColumns(List.of(column.name()));
        return new RowGroups(tables, without == 0 ? List.of() : List.of(note));
    }

    /** The position of the group's column among some names, or -1 if there are no groups. */
    static int column(List<String> names, Settings settings) {
        return settings.option(TableOptions.GROUP.name())
                .map(settings::text)
                .filter(name -> !name.isEmpty())
                .map(name -> new ColumnNames(names).require(name, TableOptions.GROUP.name()))
                .orElse(-1);
    }

    /** One column's cells, part by part. Screening keeps a table's parts and rows, so they match the screened ones. */
    private static List<double[]> values(Table table, int column) {
        return Parallel.map(table.parts().size(), i -> {
            DoubleStream.Builder values = DoubleStream.builder();
            table.parts().get(i).read((row, weight) -> values.add(row[column] + 0.0));
            return values.build().toArray();
        });
    }

    private static Table rowsOf(Table table, List<double[]> values, double group) {
        List<Table.Part> parts = IntStream.range(0, values.size())
                .<Table.Part>mapToObj(i -> sink -> {
                    int[] at = {0};
                    table.parts().get(i).read((row, weight) -> {
                        if (values.get(i)[at[0]++] == group) {
                            sink.accept(row, weight);
                        }
                    });
                })
                .toList();
        return Table.ofParts(table.schema(), parts, List::of);
    }
}
