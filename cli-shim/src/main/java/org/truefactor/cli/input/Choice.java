package org.truefactor.cli.input;

import java.util.List;
import java.util.Optional;

/**
 * Which columns the user wants analysed, and as what.
 *
 * @param columns lists of names and ranges; none for the default
 * @param nominal columns whose numbers or words are unordered labels
 * @param classColumn a nominal column that is wanted whatever {@code columns} says
 * @param use what the method makes of labelled columns
 */
public record Choice(
        List<String> columns,
        List<String> exclude,
        List<String> nominal,
        Optional<String> weight,
        Optional<String> classColumn,
        Use use) {
    /** What a method makes of columns of labels. */
    public enum Use {
        /** It needs their order, and takes an ARFF file's declared order for the columns that the user names. */
        NAMED_AS_ORDINAL,
        /** It is made for ordinal columns, so it takes the declared order of all. */
        ALL_AS_ORDINAL,
        /** It reads unordered labels. */
        NOMINAL
    }
}
