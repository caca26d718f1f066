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

    /** Turns off the rule for identifiers alone. */
    public static final Option<Boolean> KEEP_IDENTIFIERS = Option.flag(
            "keep-identifiers",
            false,
            "Analyse a column of whole numbers that rise strictly down the table. Otherwise it is taken for an identifier and left out.");

    /** The options that every method lists. */
    public static final List<Option<?>> ALL = List.of(NA, LEVELS, KEEP_IDENTIFIERS);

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
        return settings.with(NA, "").with(LEVELS, "").with(KEEP_IDENTIFIERS, true);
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
