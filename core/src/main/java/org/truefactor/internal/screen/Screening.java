package org.truefactor.internal.screen;

import java.util.Arrays;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.data.Schema;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.data.Dataset;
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
        Diagnostic why = Diagnostic.note("text-columns", "Not analysed, being nominal: " + schema.listed(nominal) + ".")
                .withColumns(schema.namesAt(nominal));
        Input read = nominal.length == 0
                ? input
                : input.select(schema.where(j -> schema.column(j).kind() != Column.Kind.NOMINAL))
                        .withNotes(List.of(why));
        return withoutIdentifiers(Dataset.of(read), settings);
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

    /** Screens a table for a method that reads nominal columns too. They stay in the dataset, as their levels' numbers. */
    public static Dataset mixed(Table table, Settings settings) {
        Dataset data = withoutIdentifiers(Dataset.of(Intake.coded(table, settings)), settings);
        long rows = data.weights().count();
        int[] names = guessed(
                data.schema(),
                settings,
                data.schema()
                        .where(j -> rows >= LEAST_ROWS_FOR_NAMES
                                && data.schema().column(j).levels().size() >= rows
                                && Arrays.stream(data.rows().values())
                                                .mapToDouble(row -> row[j])
                                                .distinct()
                                                .count()
                                        == rows));
        return data.without(
                names,
                Diagnostic.note(
                        "text-columns",
                        "Not analysed, having another label in every row, as names do: "
                                + data.schema().listed(names) + "."));
    }

    private static Dataset withoutIdentifiers(Dataset data, Settings settings) {
        int[] identifiers = guessed(data.schema(), settings, data.census().identifiers());
        return data.without(
                identifiers,
                Diagnostic.note(
                                "identifier",
                                "Not analysed, being whole numbers that rise strictly down the table, as identifiers do: "
                                        + data.schema().listed(identifiers)
                                        + ". The option 'keep-identifiers' analyses such columns.")
                        .withOption(TableOptions.KEEP_IDENTIFIERS.name()));
    }

    private static int[] guessed(Schema schema, Settings settings, int[] identifiers) {
        return Arrays.stream(identifiers)
                .filter(j -> !settings.get(TableOptions.KEEP_IDENTIFIERS)
                        && !schema.info(j).named())
                .toArray();
    }
}
