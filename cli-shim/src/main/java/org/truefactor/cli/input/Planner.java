package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** Decides which of a source's columns are analysed, and as what, and says why the others are not. */
final class Planner {
    /** Beyond this many labels, text that the user has not named is free text or an identifier. */
    private static final int MOST_USUAL_LABELS = 100;

    private final Source source;
    private final List<Field> fields;
    private final Choice choice;
    private final List<List<String>> orders;
    private final Map<Integer, Boolean> chosen;
    private final Set<Integer> nominal;
    private final boolean numericOrders;
    private final int weight;
    private final Set<List<String>> usedOrders = new HashSet<>();
    private final Map<Remark, List<String>> remarks = new EnumMap<>(Remark.class);

    /** What can be said of some columns, whose names follow. */
    private enum Remark {
        ROW_LABELS("row-labels", false, "Not analysed, being a first column without a name, as row labels are: "),
        TEXT("text-columns", false, "Not analysed, being text: "),
        MIXED("mixed-columns", true, "Not analysed, being mostly text, though some cells are numbers: "),
        NOMINAL("nominal-columns", false, "Not analysed, being nominal (--columns takes their declared order): "),
        DECLARED("declared-order", true, "Read as ordinal, with the labels in the order that the file declares: "),
        ORDINAL("ordinal-columns", false, "Read as ordinal, in the order of --levels: ");

        private final String code;
        private final boolean warning;
        private final String words;

        Remark(String code, boolean warning, String words) {
            this.code = code;
            this.warning = warning;
            this.words = words;
        }
    }

    private Planner(Source source, Choice choice, List<List<String>> orders) {
        this.source = source;
        this.choice = choice;
        this.orders = orders;
        numericOrders = orders.stream().flatMap(List::stream).anyMatch(Notation::isNumber);
        fields = source.fields();
        Names names = new Names(fields.stream().map(Field::name).toList());
        chosen = names.chosen(choice);
        nominal = new HashSet<>(names.listed(choice.nominal(), "--nominal").keySet());
        choice.classColumn().map(name -> names.one(name, "--class")).ifPresent(j -> {
            chosen.put(j, true);
            nominal.add(j);
        });
        weight = choice.weight().map(name -> names.one(name, "--weight")).orElse(-1);
        chosen.remove(weight);
    }

    static Plan plan(Source source, Choice choice, List<List<String>> orders) {
        return new Planner(source, choice, orders).plan();
    }

    private Plan plan() {
        Labels labels = Labels.of(
                source,
                chosen.keySet().stream()
                        .mapToInt(j -> j)
                        .filter(this::needsLabels)
                        .toArray());
        List<Column> columns = new ArrayList<>();
        int[] positions = new int[chosen.size()];
        BitSet watched = new BitSet();
        chosen.forEach((j, named) -> {
            Column column = column(j, named, labels);
            if (column != null) {
                positions[columns.size()] = j;
                columns.add(column);
            } else if (!source.certain() && fields.get(j).type() != Field.Type.ROW_LABELS) {
                watched.set(j);
            }
        });
        for (List<String> order : orders) {
            if (!usedOrders.contains(order)) {
                throw new Refusal("No chosen column holds the labels " + Words.list(order)
                        + " of --levels. Check their spelling against the file.");
            }
        }
        List<Diagnostic> notes = new ArrayList<>();
        remarks.forEach((remark, names) ->
                notes.add(new Diagnostic(remark.code, remark.words + Words.list(names) + ".", remark.warning)));
        if (columns.isEmpty()) {
            throw sure(nothingToAnalyse(notes));
        }
        String remedy = "Correct it, add it to --levels, mark it as missing with --na, or --exclude the column.";
        return new Plan(Schema.of(columns), Arrays.copyOf(positions, columns.size()), weight, watched, remedy, notes);
    }

    private String nothingToAnalyse(List<Diagnostic> notes) {
        boolean unsplit = fields.size() == 1 && !source.shape().mayBeShort();
        return "There is no numeric column to analyse."
                + Stream.concat(source.notes().stream(), notes.stream())
                        .map(note -> " " + note.message())
                        .collect(Collectors.joining())
                + (unsplit
                        ? " If a line holds several columns, name the character between them with --separator."
                        : " For labelled answers, give their order with --levels, or use the command discrete.");
    }

    private boolean needsLabels(int j) {
        Field field = fields.get(j);
        return field.type() != Field.Type.DECLARED
                && (nominal.contains(j)
                        || (field.type() == Field.Type.TEXT && choice.use() == Choice.Use.NOMINAL)
                        || (!orders.isEmpty()
                                && (field.type() == Field.Type.TEXT || field.words() > 0 || numericOrders)));
    }

    /** How a column is read; null if it is not. */
    private @Nullable Column column(int j, boolean named, Labels labels) {
        Field field = fields.get(j);
        if (field.type() == Field.Type.NUMBERS && orders.isEmpty() && !nominal.contains(j)) {
            return Column.numeric(field.name());
        }
        boolean declared = field.type() == Field.Type.DECLARED;
        List<String> levels = declared
                ? field.levels().stream()
                        .filter(level -> source.notation().codeFor(level) == null)
                        .toList()
                : labels.sorted(j);
        if (nominal.contains(j)) {
            return nominal(field, levels);
        }
        Map<String, Long> counts =
                declared ? levels.stream().collect(Collectors.toMap(level -> level, level -> 1L)) : labels.counts(j);
        List<String> order = field.type() == Field.Type.ROW_LABELS ? null : order(counts);
        if (order != null) {
            usedOrders.add(order);
            remark(Remark.ORDINAL, field);
            return Column.ordinal(field.name(), order);
        }
        return switch (field.type()) {
            case NUMBERS -> Column.numeric(field.name());
            case DECLARED -> declared(field, levels);
            case TEXT -> text(field, named, levels, counts);
            case ROW_LABELS -> named ? Column.numeric(field.name()) : remark(Remark.ROW_LABELS, field);
            case BLANK -> named ? Column.numeric(field.name()) : null;
            case UNNAMED -> {
                if (named) {
                    yield Column.numeric(field.name());
                }
                throw sure("Column " + (j + 1) + " has " + Words.count((double) field.numbers(), "number")
                        + " but no name in the header. Look for a separator inside a value, such as a decimal comma"
                        + " without quotes. Otherwise name the column, or leave it out with --exclude " + field.name()
                        + ".");
            }
        };
    }

    private @Nullable Column declared(Field field, List<String> levels) {
        if (choice.use() == Choice.Use.NOMINAL) {
            return Column.nominal(field.name(), levels);
        }
        if (choice.use() == Choice.Use.NAMED_AS_ORDINAL && choice.columns().isEmpty()) {
            return remark(Remark.NOMINAL, field);
        }
        remark(Remark.DECLARED, field);
        return Column.ordinal(field.name(), levels);
    }

    private @Nullable Column text(Field field, boolean named, List<String> levels, Map<String, Long> counts) {
        if (choice.use() == Choice.Use.NOMINAL) {
            long cells = counts.values().stream().mapToLong(count -> count).sum();
            if (named || (levels.size() <= MOST_USUAL_LABELS && 2L * levels.size() <= cells)) {
                return nominal(field, levels);
            }
        } else if (named) {
            throw sure(
                    "The column " + field.name() + ", which --columns names, holds text. If that is labelled answers,"
                            + " give their order with --levels, as in --levels never,sometimes,often.");
        }
        return remark(field.numbers() > 0 ? Remark.MIXED : Remark.TEXT, field);
    }

    private static Column nominal(Field field, List<String> levels) {
        if (levels.size() > Limits.LABELS) {
            throw Refusal.ofColumn(
                    field.name(),
                    "The column " + field.name() + " has more than " + Limits.LABELS
                            + " different labels, the limit for a nominal column.");
        }
        return Column.nominal(field.name(), levels);
    }

    /**
     * The order that covers most of a column's cells, if any does. As with numbers, a fifth is enough, so that a stray
     * label is refused and does not make the column text. A column of numbers alone must be covered whole.
     */
    private @Nullable List<String> order(Map<String, Long> counts) {
        long cells = counts.values().stream().mapToLong(count -> count).sum();
        boolean allNumbers = counts.keySet().stream().allMatch(Notation::isNumber);
        List<String> best = null;
        long most = allNumbers ? Math.max(0, cells - 1) : (cells - 1) / 5;
        for (List<String> order : orders) {
            Set<String> known = order.stream().map(Labels::folded).collect(Collectors.toSet());
            long covered = counts.entrySet().stream()
                    .filter(entry -> known.contains(Labels.folded(entry.getKey())))
                    .mapToLong(Map.Entry::getValue)
                    .sum();
            if (covered > most) {
                best = order;
                most = covered;
            }
        }
        return best;
    }

    private @Nullable Column remark(Remark remark, Field field) {
        remarks.computeIfAbsent(remark, unseen -> new ArrayList<>()).add(field.name());
        return null;
    }

    /** A refusal that rests on the columns' types, which must then be certain. */
    private RuntimeException sure(String message) {
        return source.certain() ? new Refusal(message) : new Misjudged();
    }
}
