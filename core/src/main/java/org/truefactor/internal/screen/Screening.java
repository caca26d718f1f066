package org.truefactor.internal.screen;

import java.util.Arrays;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** The stage in front of every method: it leaves out what is no variable, and says so. */
public final class Screening {
    private static final int LEAST_ROWS_FOR_NAMES = 10;

    private Screening() {}

    /** Reads the numeric and ordinal columns as the settings' {@link TableOptions} say. */
    public static Dataset of(Input input, Settings settings) {
        return ofCoded(Intake.coded(input, settings), settings);
    }

    /** As {@link #of}, for what has been through {@link Intake#coded}. */
    public static Dataset ofCoded(Input input, Settings settings) {
        Schema schema = input.schema();
        int[] nominal = schema.where(j -> schema.column(j).kind() == Column.Kind.NOMINAL);
        if (nominal.length == schema.size()) {
            throw new Refusal(
                            Refusal.Code.NO_VARIABLES,
                            "There is no numeric or ordinal column to analyse. Declare the order of labelled answers to analyse them as ordinal, or use latent discrete analysis for nominal columns.")
                    .withColumns(schema.names());
        }
        Dataset data = Dataset.of(without(input, nominal, "nominal-columns", "being nominal"));
        int[] identifiers = guessed(data.schema(), data.census().identifiers(), settings);
        return data.without(identifiers, Dataset.identifierNote(data.schema(), identifiers));
    }

    /** Also leaves out the columns that have no unique variance: constants, copies and totals. */
    public static Dataset forCommonFactors(Input input, Settings settings, boolean listwise) {
        Dataset read = of(input, settings);
        Dataset data = listwise ? read.listwise() : read;
        while (true) {
            Dataset varying = data.withoutConstants();
            data = Redundancy.remove(varying);
            if (data.schema().size() == varying.schema().size()) {
                return varying;
            }
        }
    }

    /** Screens a table for a method that reads nominal columns too. */
    public static Table mixed(Table given, Settings settings) {
        Table table = (Table) Intake.coded(given, settings);
        int[] numbers = guessed(table.schema(), Dataset.identifiers(table), settings);
        Table rest = (Table) without(table, numbers, Dataset.identifierNote(table.schema(), numbers));
        Rows rows = Rows.of(rest);
        int[] names = rest.schema()
                .where(j -> rows.count() >= LEAST_ROWS_FOR_NAMES
                        && rows.schema().column(j).levels().size() >= rows.count()
                        && Arrays.stream(rows.values())
                                        .mapToDouble(row -> row[j])
                                        .distinct()
                                        .count()
                                == rows.count());
        return (Table) without(
                rest,
                guessed(rest.schema(), names, settings),
                "identifier",
                "having another label in every row, as names do");
    }

    private static int[] guessed(Schema schema, int[] identifiers, Settings settings) {
        return Arrays.stream(identifiers)
                .filter(j -> !settings.get(TableOptions.KEEP_IDENTIFIERS)
                        && !schema.info(j).named())
                .toArray();
    }

    private static Input without(Input input, int[] columns, String code, String why) {
        return without(
                input,
                columns,
                Diagnostic.note(
                        code, "Not analysed, " + why + ": " + input.schema().listed(columns) + "."));
    }

    private static Input without(Input input, int[] columns, Diagnostic why) {
        if (columns.length == 0) {
            return input;
        }
        Schema schema = input.schema();
        if (columns.length == schema.size()) {
            throw new Refusal(Refusal.Code.NO_VARIABLES, "No column is left to analyse. " + why.message());
        }
        return input.select(schema.where(j -> Arrays.binarySearch(columns, j) < 0))
                .withNotes(List.of(why.withColumns(schema.namesAt(columns))));
    }
}
