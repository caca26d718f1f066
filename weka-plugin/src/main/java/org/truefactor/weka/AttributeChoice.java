package org.truefactor.weka;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.Column;
import org.truefactor.data.Table;
import org.truefactor.data.TableOptions;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.Range;

/** The options that choose attributes and say how to read them, and the table that follows from them. */
public final class AttributeChoice {
    static final Option<String> RANGE = Option.text(
            "R",
            "The attributes to analyse, by position, such as 2-10,12,last; empty for all. The others are not touched.");
    static final Option<Boolean> INVERT =
            Option.flag("V", false, "Analyse the attributes that are outside the range instead.");
    public static final Option<Boolean> ORDINAL = Option.flag(
            "ordinal",
            false,
            "Analyse nominal attributes as ordered answers, such as Likert items. Numbers are put in rising order, and other labels keep their declared order unless 'levels' gives one.");
    /** Implies {@link #ORDINAL}. */
    public static final Option<String> LEVELS = Option.text(
            "levels",
            "The order of the labels for 'ordinal', such as never,sometimes,often; with a semicolon between scales.");
    /** Spelt as in Weka's own filters. */
    public static final Option<Boolean> IGNORE_CLASS = Option.flag(
            "unset-class-temporarily",
            false,
            "Analyse the class attribute like any other. Set this for a questionnaire, whose last item Weka takes for the class; never set it before a classifier.");

    /** The code of the diagnostic that names a class which was not analysed. */
    static final String CLASS_LEFT_OUT = "class-left-out";

    private AttributeChoice() {}

    /** A method's options, then those that let it read nominal attributes. */
    public static List<Option<?>> withOrdinal(Stream<Option<?>> options) {
        return Stream.concat(options, Stream.of(ORDINAL, LEVELS)).toList();
    }

    /** Fits a method to the chosen attributes, apart from the class. */
    public static <M extends Model> Analysis<M> analyse(Estimator<M> estimator, Choices choices, Instances data) {
        List<Attribute> chosen = new ArrayList<>(inRange(choices, data));
        List<Diagnostic> notes = new ArrayList<>();
        if (!choices.get(IGNORE_CLASS) && chosen.removeIf(attribute -> attribute.index() == data.classIndex())) {
            notes.add(classLeftOut(data.classAttribute(), choices, chosen));
        }
        String range = choices.get(RANGE);
        boolean oneByOne = !range.isEmpty() && !range.contains("-") && !choices.get(INVERT);
        Estimator<M> adjusted =
                oneByOne ? estimator.with(estimator.settings().with(TableOptions.KEEP_IDENTIFIERS, true)) : estimator;
        return analyse(adjusted, table(data, chosen, choices, null).withNotes(notes));
    }

    /** Fits a method, and adds Weka's remedy to a refusal. */
    public static <M extends Model> Analysis<M> analyse(Estimator<M> estimator, Table table) {
        try {
            return estimator.analyse(table);
        } catch (Refusal refusal) {
            throw refusal.getMessage().startsWith("There is no numeric or ordinal column")
                    ? new Refusal(refusal.getMessage()
                            + " The option 'ordinal' analyses nominal attributes as ordered answers.")
                    : refusal;
        }
    }

    /**
     * Views the given attributes as a table.
     *
     * @param label an attribute that stays nominal under {@link #ORDINAL}: a classifier's class
     */
    public static Table table(Instances data, List<Attribute> chosen, Choices choices, @Nullable Attribute label) {
        List<Attribute> readable =
                chosen.stream().filter(InstancesTable::isReadable).toList();
        if (readable.stream().allMatch(attribute -> attribute.equals(label))) {
            throw new Refusal("There is no numeric or nominal attribute to analyse"
                    + (data.classIndex() < 0 ? "." : ", apart from any class."));
        }
        boolean ordinal = readsOrdinal(choices);
        Predicate<Attribute> ordered = attribute -> ordinal && attribute.isNominal() && !attribute.equals(label);
        AnswerOrder order = new AnswerOrder(readable.stream().filter(ordered).toList(), choices.get(LEVELS));
        List<Column> columns = new ArrayList<>();
        for (Attribute attribute : readable) {
            columns.add(ordered.test(attribute) ? order.column(attribute) : InstancesTable.column(attribute));
        }
        List<Diagnostic> notes = new ArrayList<>(order.notes());
        note(
                notes,
                "other-types",
                "Not analysed, being strings, dates or relations: ",
                chosen,
                attribute -> !InstancesTable.isReadable(attribute));
        note(
                notes,
                "attribute-weights",
                "Attribute weights play no part in the fit: ",
                readable,
                attribute -> attribute.weight() != 1);
        return new InstancesTable(data, columns).table(data).withNotes(notes);
    }

    private static boolean readsOrdinal(Choices choices) {
        return choices.get(ORDINAL) || !choices.get(LEVELS).isEmpty();
    }

    private static List<Attribute> inRange(Choices choices, Instances data) {
        String text = choices.get(RANGE);
        Range range = new Range(text.isEmpty() ? "first-last" : text);
        range.setInvert(choices.get(INVERT));
        try {
            range.setUpper(data.numAttributes() - 1);
        } catch (IllegalArgumentException invalid) {
            throw new Refusal("The range '" + text + "' does not fit the data. Give positions from 1 to "
                    + data.numAttributes() + ", such as first-3,5.");
        }
        return InstancesTable.attributes(data).stream()
                .filter(attribute -> range.isInRange(attribute.index()))
                .toList();
    }

    /** A class that looks like the attributes beside it may well be a questionnaire's last item. */
    private static Diagnostic classLeftOut(Attribute left, Choices choices, List<Attribute> others) {
        boolean likeAnItem = left.type() == Attribute.NUMERIC
                || (left.isNominal()
                        && (readsOrdinal(choices)
                                || others.stream()
                                        .anyMatch(other -> other.isNominal()
                                                && !Collections.disjoint(
                                                        InstancesTable.labels(other), InstancesTable.labels(left)))));
        return new Diagnostic(
                CLASS_LEFT_OUT,
                "The class attribute " + left.name()
                        + " was left out of the analysis. If it is an item like the others, set ignoreClass (-"
                        + IGNORE_CLASS.name() + ").",
                likeAnItem);
    }

    private static void note(
            List<Diagnostic> notes, String code, String start, List<Attribute> attributes, Predicate<Attribute> test) {
        List<String> names =
                attributes.stream().filter(test).map(Attribute::name).toList();
        if (!names.isEmpty()) {
            notes.add(Diagnostic.note(code, start + Words.list(names) + "."));
        }
    }
}
