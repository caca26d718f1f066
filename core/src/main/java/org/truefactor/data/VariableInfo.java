package org.truefactor.data;

import java.util.List;

/**
 * What is known of a {@link Schema}'s column besides its name and levels.
 *
 * @param label the question or description; empty if there is none
 * @param missing the numbers that stand for a gap
 * @param named whether the user asked for the column by name, so that no guess leaves it out
 */
public record VariableInfo(String label, List<RawColumn.MissingRange> missing, boolean named) {
    /** Nothing is known. */
    public static final VariableInfo NONE = new VariableInfo("", List.of(), false);

    /** Copies the list. */
    public VariableInfo {
        missing = List.copyOf(missing);
    }
}
