package org.truefactor.internal.screen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntPredicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Column;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawTable;
import org.truefactor.data.Schema;
import org.truefactor.data.TableOptions;
import org.truefactor.data.TableUse;
import org.truefactor.data.VariableInfo;
import org.truefactor.internal.data.PlainNumber;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Decides which of a raw table's columns are numbers, ordered answers or labels, and says why the others are not read. */
final class ColumnTyping {
    /** Beyond this many labels, text that the user has not named is free text or an identifier. */
    private static final int MOST_USUAL_LABELS = 100;

    /** With this many numbers above it, a word is a stray, whatever follows. */
    private static final int CONVINCING = 20;

    private static final ColumnTally NO_CELLS = new ColumnTally();

    private final RawTable table;
    private final List<RawColumn> columns;
    private final List<String> names;
    private final ColumnChoice choice;
    private final TableUse use;
    private final boolean surveyed;
    private final MissingCodes codes;
    private final LabelOrders orders;
    private final int classColumn;
    private final List<Integer> chosen;
    private final Map<Integer, ColumnTally> tallies = new HashMap<>();
    private final TreeMap<Double, String> numberLabels = new TreeMap<>();
    private final Map<String, Integer> declarations = new HashMap<>();
    private final Map<List<String>, List<String>> scales = new LinkedHashMap<>();
    private final Map<Remark, List<String>> remarks = new EnumMap<>(Remark.class);

    /** What can be said of some columns, whose names follow. */
    private enum Remark {
        ROW_LABELS("row-labels", false, "Not analysed, being a first column without a name, as row labels are: "),
        OTHER("other-types", false, "Not analysed, being neither numbers nor text: "),
        TEXT("text-columns", false, "Not analysed, being text: "),
        NAMED_TEXT("text-columns", true, "Not analysed, being text whose order 'levels' does not give: "),
        MIXED("mixed-columns", true, "Not analysed, being text, though some cells are numbers: "),
        NOMINAL("text-columns", false, "Not analysed, being nominal: "),
        DECLARED("declared-order", true, "Read as ordinal, with the labels in the order in which they are declared: ");

        private final String code;
        private final boolean warning;
        private final String words;

        Remark(String code, boolean warning, String words) {
            this.code = code;
            this.warning = warning;
            this.words = words;
        }
    }

    /** Takes whether every row is to be surveyed. Otherwise the first rows type the columns. */
    ColumnTyping(RawTable table, ColumnChoice choice, TableUse use, boolean surveyed) {
        this.table = table;
        this.choice = choice;
        this.use = use;
        this.surveyed = surveyed;
        columns = table.columns();
        names = table.names();
        codes = new MissingCodes(use.settings().get(TableOptions.NA));
        orders = new LabelOrders(use.settings().get(TableOptions.LEVELS));
        int hostClass = choice.hostClass().orElse(-1);
        classColumn = use.settings()
                .option(TableOptions.CLASS.name())
                .map(use.settings()::text)
                .map(name -> name.isEmpty() ? hostClass : new ColumnNames(names).require(name, "class"))
                .orElse(-1);
        int weight = choice.weight().orElse(-1);
        // The class goes last, where a classifier looks for it.
        chosen = Stream.concat(
                        choice.offered().stream().filter(j -> j != weight && j != hostClass && j != classColumn),
                        Stream.of(classColumn).filter(j -> j >= 0))
                .toList();
    }

    CodedTable code() {
        tally();
        List<Column> variables = new ArrayList<>();
        List<Integer> kept = new ArrayList<>();
        IntStream.Builder watched = IntStream.builder();
        for (int j : chosen) {
            Column column = column(j);
            if (column != null) {
                variables.add(column);
                kept.add(j);
            } else if (columns.get(j).type() == RawColumn.Type.TEXT && !tally(j).whole() && !isRowLabels(j)) {
                watched.add(j);
            }
        }
        int[] unsure = watched.build().toArray();
        if (kept.stream().allMatch(j -> j == classColumn)) {
            throw unsure.length > 0 ? new Contradiction() : nothingToAnalyse();
        }
        int[] positions = kept.stream().mapToInt(j -> j).toArray();
        Schema schema = Schema.of(variables).withInfo(v -> info(positions[v]));
        RowCoder coder = new RowCoder(
                table, schema, positions, codes, j -> !tally(j).whole() && tally(j).numbers() < CONVINCING);
        return new CodedTable(table, schema, coder, codes, choice.weight().orElse(-1), unsure, notes());
    }

    /** Reads as little as it can: nothing of declared numbers, and the whole of a column only for its labels. */
    private void tally() {
        tally(
                j -> columns.get(j).type() == RawColumn.Type.TEXT,
                surveyed ? ColumnTally.Extent.ALL : ColumnTally.Extent.HEAD);
        boolean numericScale = orders.given().stream()
                .flatMap(List::stream)
                .anyMatch(label -> !Double.isNaN(PlainNumber.parse(label)));
        tally(
                j -> (columns.get(j).type() == RawColumn.Type.TEXT
                                || columns.get(j).type() == RawColumn.Type.NUMBERS)
                        && (isNominal(j)
                                || numericScale
                                || (use.readsNominal() && isText(j))
                                || (!orders.given().isEmpty() && tally(j).words() > 0)),
                ColumnTally.Extent.LABELS);
        for (int j : chosen) {
            if (!columns.get(j).levels().isEmpty()) {
                tallies.put(j, ColumnTally.ofLevels(table, columns.get(j), codes));
                List<String> levels = declaredLevels(j);
                levels.forEach(level -> declarations.merge(level, 1, Integer::sum));
                if (LabelOrders.areNumbers(levels) && !isNominal(j)) {
                    levels.forEach(level -> numberLabels.put(PlainNumber.parse(level), level));
                }
            }
        }
    }

    private void tally(IntPredicate which, ColumnTally.Extent extent) {
        int[] wanted = chosen.stream().mapToInt(j -> j).filter(which).sorted().toArray();
        List<ColumnTally> found = ColumnTally.of(table, wanted, codes, extent);
        for (int c = 0; c < wanted.length; c++) {
            tallies.put(wanted[c], found.get(c));
        }
    }

    private ColumnTally tally(int j) {
        return tallies.getOrDefault(j, NO_CELLS);
    }

    /** How a column is read; null if it is not. */
    private @Nullable Column column(int j) {
        RawColumn raw = columns.get(j);
        ColumnTally tally = tally(j);
        boolean named = choice.named().contains(j);
        if (raw.type() == RawColumn.Type.OTHER) {
            return remark(Remark.OTHER, j);
        }
        if (isNominal(j)) {
            return nominal(j);
        }
        if (raw.name().isEmpty() && !named && (isRowLabels(j) || !isText(j))) {
            return nameless(j);
        }
        Optional<List<String>> scale = orders.given().isEmpty() ? Optional.empty() : orders.covering(tally.labels());
        if (scale.isPresent()) {
            return ordinal(j, scale.get());
        }
        if (raw.type() == RawColumn.Type.BOOLEAN) {
            return use.readsNominal() ? nominal(j) : Column.numeric(names.get(j));
        }
        if (!isText(j)) {
            return Column.numeric(names.get(j));
        }
        if (raw.type() == RawColumn.Type.LEVELS) {
            return declared(j, named);
        }
        if (use.readsNominal() && (named || areCategories(tally))) {
            return nominal(j);
        }
        return remark(named ? Remark.NAMED_TEXT : tally.numbers() > 0 ? Remark.MIXED : Remark.TEXT, j);
    }

    /** Numbers that a host holds as text are numbers, unless it declares them to be levels or the method reads labels. */
    private boolean isText(int j) {
        ColumnTally tally = tally(j);
        return columns.get(j).type() == RawColumn.Type.LEVELS
                ? tally.words() > 0 || tally.numbers() == 0 || tally.numbersAreLabels()
                : !tally.holdsNumbers() || (use.readsNominal() && tally.numbersAreLabels());
    }

    private @Nullable Column declared(int j, boolean named) {
        List<String> levels = declaredLevels(j);
        boolean shared = levels.stream().anyMatch(level -> declarations.getOrDefault(level, 0) > 1);
        if (!levels.isEmpty()
                && (choice.ordinal() || (named && !use.readsNominal()) || (shared && use.readsOrdinal()))) {
            if (!LabelOrders.areNumbers(levels) && levels.size() > 2) {
                remark(Remark.DECLARED, j);
            }
            return ordinal(j, orders.declared(names.get(j), levels, numberLabels));
        }
        ColumnTally tally = tally(j);
        return use.readsNominal() && !levels.isEmpty()
                ? nominal(j)
                : remark(tally.words() > 0 && tally.numbers() > tally.words() ? Remark.MIXED : Remark.NOMINAL, j);
    }

    private @Nullable Column nameless(int j) {
        if (isRowLabels(j)) {
            return remark(Remark.ROW_LABELS, j);
        }
        if (isBlank(j)) {
            return null;
        }
        throw tally(j).whole() || columns.get(j).type() != RawColumn.Type.TEXT
                ? Refusal.ofColumn(
                        names.get(j),
                        "Column " + (j + 1) + " has " + Words.count((double) tally(j).numbers(), "number")
                                + " but no name in the header. Look for a separator inside a value, such as a decimal comma without quotes. Otherwise name the column, or leave out "
                                + names.get(j) + ".")
                : new Contradiction();
    }

    /** The first column that holds anything, if it has no name. */
    private boolean isRowLabels(int j) {
        return !isBlank(j)
                && IntStream.rangeClosed(0, j)
                        .allMatch(k -> columns.get(k).name().isEmpty() && (k == j || isBlank(k)));
    }

    private boolean isBlank(int j) {
        return columns.get(j).type() == RawColumn.Type.TEXT && tally(j).numbers() + tally(j).words() == 0;
    }

    private boolean isNominal(int j) {
        return j == classColumn || choice.nominal().contains(j);
    }

    /** Categories repeat, as names and comments do not. */
    private static boolean areCategories(ColumnTally tally) {
        int count = tally.labels().size();
        long cells = tally.numbers() + tally.words();
        return count <= MOST_USUAL_LABELS && (2L * count <= cells || (count <= 10 && count < cells));
    }

    /** The declared levels that are no gaps. A class keeps any that the user has not named. */
    private List<String> declaredLevels(int j) {
        return columns.get(j).levels().stream()
                .filter(level -> (j == classColumn || level.equals("-"))
                        ? !codes.isCode(level)
                        : !codes.isGap(CellText.strip(level)))
                .toList();
    }

    private Column nominal(int j) {
        List<String> levels = columns.get(j).levels().isEmpty() ? tally(j).sorted() : declaredLevels(j);
        if (columns.get(j).levels().isEmpty() && levels.size() > ColumnTally.MOST_LABELS) {
            throw Refusal.ofColumn(
                    names.get(j),
                    "The column " + names.get(j) + " has more than " + ColumnTally.MOST_LABELS
                            + " different labels, the limit for a nominal column.");
        }
        return Column.nominal(names.get(j), levels);
    }

    private Column ordinal(int j, List<String> scale) {
        scales.computeIfAbsent(scale, first -> new ArrayList<>()).add(names.get(j));
        return Column.ordinal(names.get(j), scale);
    }

    private @Nullable Column remark(Remark remark, int j) {
        remarks.computeIfAbsent(remark, first -> new ArrayList<>()).add(names.get(j));
        return null;
    }

    private VariableInfo info(int j) {
        RawColumn raw = columns.get(j);
        List<RawColumn.MissingRange> missing = new ArrayList<>(raw.missing());
        missing.addAll(codes.numbers());
        return new VariableInfo(raw.label(), missing, choice.named().contains(j));
    }

    private List<Diagnostic> notes() {
        List<Diagnostic> notes = new ArrayList<>();
        remarks.forEach((remark, listed) ->
                notes.add(new Diagnostic(remark.code, remark.words + Words.list(listed) + ".", remark.warning)
                        .withColumns(listed)));
        if (!scales.isEmpty()) {
            List<String> used = new ArrayList<>();
            scales.forEach((scale, listed) -> used.add(String.join(" < ", scale) + " (" + Words.list(listed) + ")"));
            notes.add(Diagnostic.note("ordinal-columns", "Read as ordinal, in this order: " + Words.list(used) + ".")
                    .withColumns(scales.values().stream().flatMap(List::stream).toList())
                    .withOption(TableOptions.LEVELS.name()));
        }
        for (List<String> scale : orders.given()) {
            if (!scales.containsKey(scale)) {
                notes.add(Diagnostic.warning(
                                "unused-levels",
                                "No chosen column holds the labels " + Words.list(scale)
                                        + " of 'levels'. Check their spelling.")
                        .withOption(TableOptions.LEVELS.name()));
            }
        }
        choice.hostClass().stream()
                .filter(j -> j != classColumn && choice.offered().contains(j))
                .forEach(j -> notes.add(classLeftOut(j)));
        return notes;
    }

    /** A class that looks like the columns beside it may well be a questionnaire's last item. */
    private Diagnostic classLeftOut(int j) {
        RawColumn left = columns.get(j);
        boolean likeAnItem = left.type() == RawColumn.Type.NUMBERS
                || (left.type() == RawColumn.Type.LEVELS && choice.ordinal())
                || !Collections.disjoint(left.levels(), declarations.keySet());
        return new Diagnostic("class-left-out", "Not analysed, being the class: " + names.get(j) + ".", likeAnItem)
                .withColumns(List.of(names.get(j)));
    }

    private Refusal nothingToAnalyse() {
        String why = Stream.concat(table.notes().stream(), notes().stream())
                .map(note -> " " + note.message())
                .collect(Collectors.joining());
        return new Refusal(
                        Refusal.Code.NO_VARIABLES,
                        "There is no numeric or ordinal column to analyse." + why
                                + " For labelled answers, give their order in 'levels', or use latent discrete analysis.")
                .withColumns(remarks.values().stream().flatMap(List::stream).toList())
                .withOption(TableOptions.LEVELS.name());
    }
}
