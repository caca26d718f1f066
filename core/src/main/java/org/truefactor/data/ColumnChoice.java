package org.truefactor.data;

import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * The columns that the user picked in a host, by their positions in a {@link RawTable}. The choices that are spelt the
 * same in every host are {@link TableOptions}.
 *
 * @param offered the columns that may be analysed, among which core chooses
 * @param named those that the user asked for by name, which no guess leaves out
 * @param nominal those whose numbers or words are unordered labels
 * @param ordinal whether columns with declared levels are ordered answers
 * @param hostClass the host's class column: a classifier's class, which every other method leaves out
 */
public record ColumnChoice(
        Set<Integer> offered,
        Set<Integer> named,
        Set<Integer> nominal,
        boolean ordinal,
        OptionalInt weight,
        OptionalInt hostClass) {
    public ColumnChoice {
        offered = Set.copyOf(offered);
        named = Set.copyOf(named);
        nominal = Set.copyOf(nominal);
    }

    /** Leaves every decision to core. */
    public static ColumnChoice all(RawTable table) {
        Set<Integer> all = IntStream.range(0, table.columns().size()).boxed().collect(Collectors.toSet());
        return new ColumnChoice(all, Set.of(), Set.of(), false, OptionalInt.empty(), OptionalInt.empty());
    }
}
