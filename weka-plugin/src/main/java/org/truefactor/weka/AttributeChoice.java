package org.truefactor.weka;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.truefactor.data.ColumnChoice;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.result.Analysis;
import org.truefactor.result.Estimator;
import org.truefactor.run.Refusal;
import weka.core.Instances;
import weka.core.Range;

/** The options by which Weka's users choose attributes. */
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
    /** Spelt as in Weka's own filters. */
    public static final Option<Boolean> IGNORE_CLASS = Option.flag(
            "unset-class-temporarily",
            false,
            "Analyse the class attribute like any other. Set this for a questionnaire, whose last item Weka takes for the class; never set it before a classifier.");

    private AttributeChoice() {}

    /** A method's options, then the one that lets it read nominal attributes. */
    public static List<Option<?>> withOrdinal(Stream<Option<?>> options) {
        return Stream.concat(options, Stream.of(ORDINAL)).toList();
    }

    /** Fits a method to the chosen attributes. The analysis refers to the data, which must not change. */
    public static <M extends Model> Analysis<M> analyse(Estimator<M> estimator, Choices choices, Instances data) {
        InstancesTable table = new InstancesTable(data);
        String range = choices.get(RANGE);
        List<Integer> offered = inRange(range, choices.get(INVERT), data.numAttributes());
        boolean oneByOne = !range.isEmpty() && !range.contains("-") && !choices.get(INVERT);
        return estimator.analyse(
                table,
                ColumnChoice.all(table)
                        .withOffered(offered)
                        .withNamed(oneByOne ? offered : List.of())
                        .withOrdinal(choices.get(ORDINAL))
                        .withHostClass(choices.get(IGNORE_CLASS) ? -1 : data.classIndex()));
    }

    private static List<Integer> inRange(String text, boolean invert, int count) {
        Range range = new Range(text.isEmpty() ? "first-last" : text);
        range.setInvert(invert);
        try {
            range.setUpper(count - 1);
        } catch (IllegalArgumentException invalid) {
            throw new Refusal(
                            Refusal.Code.INVALID_OPTION,
                            "The range '" + text + "' does not fit the data. Give positions from 1 to " + count
                                    + ", such as first-3,5.")
                    .withOption(RANGE.name());
        }
        return IntStream.range(0, count).filter(range::isInRange).boxed().toList();
    }
}
