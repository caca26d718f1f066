package org.truefactor.data;

import java.util.List;
import java.util.stream.Stream;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;

/** The options that say how a table is read, the same for every method and in every host. */
public final class TableOptions {
    /** Further codes for a gap, with semicolons between them. A number stands for every way of writing it. */
    public static final Option<String> NA = Option.text(
            "na", "Further codes for a missing value, such as 99 or refused. Put a semicolon between codes.");

    /** Answer scales, with semicolons between them and commas between their labels. Letter case is ignored. */
    public static final Option<String> LEVELS = Option.text(
            "levels",
            "Labelled answers from lowest to highest, such as never,sometimes,often. Columns that hold these labels are analysed as ordinal. Put a semicolon between scales, and double quotes round a label that holds a comma.");

    /** Off, it leaves only what is declared and what no method could use: empty columns, and exact dependencies. */
    public static final Option<Boolean> SCREEN = Option.flag(
            "screen",
            true,
            "Look for missing-value codes, worded answers, identifiers, columns that are no items and wild values, and say what was done about them.");

    /** Turns off the rule for identifiers alone. */
    public static final Option<Boolean> KEEP_IDENTIFIERS = Option.flag(
            "keep-identifiers", false, "Analyse a column that looks like an identifier. Otherwise it is left out.");

    /** Frequencies must be whole numbers. Sampling weights are rescaled to Kish's n, (sum w)^2 / sum w^2. */
    public static final Option<WeightType> WEIGHT_TYPE = Option.choice(
            "weight-type",
            WeightType.AUTO,
            "What the rows' weights are: frequency (counts of rows) or sampling (they do not add to the sample size). Auto takes fractions, and whole numbers that are all large, for sampling weights.");

    /** The options that every method lists. */
    public static final List<Option<?>> ALL = List.of(NA, LEVELS, SCREEN, KEEP_IDENTIFIERS, WEIGHT_TYPE);

    /** A method that lists this option compares groups of rows. Their column may hold anything, and is not analysed. */
    public static final Option<String> GROUP =
            Option.text("group", "A column whose values put the rows into groups, which are then compared.");

    /** What the rows' weights stand for. */
    public enum WeightType {
        AUTO,
        FREQUENCY,
        SAMPLING
    }

    /** A method that lists this option predicts a column, which is read as nominal whatever it holds. */
    public static final Option<String> CLASS =
            Option.text("class", "The column to predict. By default, the last nominal column.");

    private TableOptions() {}

    /** A method's default settings: its own options, then {@link #ALL}, then the seed. */
    public static Settings after(Option<?>... own) {
        return Settings.of(Stream.of(List.of(own), ALL, List.of(Option.SEED))
                .flatMap(List::stream)
                .toArray(Option<?>[]::new));
    }

    /** The same settings for rows that were screened already, such as a fold or a resample: they are taken as they are. */
    public static Settings screened(Settings settings) {
        return settings.with(NA, "").with(LEVELS, "").with(SCREEN, false).with(WEIGHT_TYPE, WeightType.AUTO);
    }

    /** Gives one method's settings the values that another's have for {@link #ALL}. */
    public static Settings copy(Settings from, Settings to) {
        Settings copied = to;
        for (Option<?> option : ALL) {
            copied = copied.with(option.name(), from.text(option));
        }
        return copied;
    }
}
