package org.truefactor.cli;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.truefactor.cli.input.Choice;
import org.truefactor.cli.input.DataFile;
import org.truefactor.cli.input.OpenTable;
import org.truefactor.data.Input;
import org.truefactor.data.TableOptions;
import org.truefactor.option.Settings;
import org.truefactor.result.Outcome;
import org.truefactor.run.Refusal;

/** The options that say what in a file is analysed, and the reading that follows from them. */
final class DataFlags {
    private static final Flag COLUMNS = Flag.values(
            "columns",
            "LIST",
            "The columns to analyse, as in a,b,x1:x9, where : is a range in file order. By default, every numeric column.");
    private static final Flag EXCLUDE =
            Flag.values("exclude", "LIST", "Columns to leave out, written as for --columns.");
    private static final Flag WEIGHT = Flag.value("weight", "COLUMN", "The column of frequency weights.");
    private static final Flag NOMINAL =
            Flag.values("nominal", "LIST", "Columns whose numbers are codes of unordered categories.");
    private static final Flag MATRIX = Flag.toggle(
            "matrix",
            "FILE is a correlation or covariance matrix, whole or a triangle. It needs --rows, and suits fa, pca, ppca, compare and audit.");
    private static final Flag ROWS = Flag.value("rows", "N", "The number of rows that the matrix came from.");

    static final List<Flag> ALL = List.of(COLUMNS, EXCLUDE, WEIGHT, NOMINAL, MATRIX, ROWS);

    /** What is done with the input; the table is there unless the file is a matrix. It may be called twice. */
    @FunctionalInterface
    interface Work {
        Outcome on(Input input, Optional<OpenTable> table);
    }

    private DataFlags() {}

    /** The options of a command that reads a table: these, then its own, then those on how the file is written. */
    static List<Flag> with(Flag... own) {
        List<Flag> flags = new ArrayList<>(ALL);
        flags.addAll(List.of(own));
        flags.addAll(FileFlags.ALL);
        return flags;
    }

    /** The command's settings. A column that the user has chosen is analysed even if it looks like an identifier. */
    static Settings settings(Command command, Arguments arguments) {
        Settings defaults = command.settings();
        boolean asked = !arguments.all(COLUMNS).isEmpty() && defaults.options().contains(TableOptions.KEEP_IDENTIFIERS);
        return arguments.settings(asked ? defaults.with(TableOptions.KEEP_IDENTIFIERS, true) : defaults);
    }

    /** Opens the first operand and works on it. */
    static Outcome read(Arguments arguments, Settings settings, boolean readsNominal, Console console, Work work) {
        Choice choice = choice(arguments, settings, readsNominal);
        Optional<Integer> rows = arguments.count(ROWS);
        checkMatrix(arguments, rows.isPresent());
        try (DataFile file = FileFlags.open(arguments.operand(0), FileFlags.syntax(arguments), console)) {
            if (rows.isPresent()) {
                return work.on(file.matrix(rows.get(), choice), Optional.empty());
            }
            if (arguments.toggled(MATRIX).isEmpty()) {
                file.refuseMatrix();
            }
            boolean needsLabels = readsNominal
                    || !arguments.all(FileFlags.LEVELS).isEmpty()
                    || !choice.nominal().isEmpty();
            return file.read(needsLabels, table -> work.on(table.table(choice), Optional.of(table)));
        }
    }

    private static Choice choice(Arguments arguments, Settings settings, boolean readsNominal) {
        Map<String, String> texts = settings.texts();
        Choice.Use ordinal =
                "polychoric".equals(texts.get("correlation")) ? Choice.Use.ALL_AS_ORDINAL : Choice.Use.NAMED_AS_ORDINAL;
        return new Choice(
                arguments.all(COLUMNS),
                arguments.all(EXCLUDE),
                arguments.all(NOMINAL),
                arguments.text(WEIGHT),
                Optional.ofNullable(texts.get("class")).filter(name -> !name.isEmpty()),
                readsNominal ? Choice.Use.NOMINAL : ordinal);
    }

    private static void checkMatrix(Arguments arguments, boolean hasRows) {
        if (arguments.isOn(MATRIX) != hasRows) {
            throw new Refusal("The options --matrix and --rows N go together: FILE is then a correlation or covariance"
                    + " matrix, and N is the number of rows that it came from.");
        }
        for (Flag flag : List.of(WEIGHT, NOMINAL, FileFlags.LEVELS, ResultFlags.SCORES)) {
            if (hasRows && !arguments.all(flag).isEmpty()) {
                throw new Refusal(
                        "The option " + flag.on() + " needs the rows themselves, so it cannot go with --matrix.");
            }
        }
    }
}
