package org.truefactor.data;

import java.util.Collection;
import java.util.List;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * The columns that the user picked in a host, by their positions in a {@link RawTable}. The choices that are spelt the
 * same in every host are {@link TableOptions}.
 *
 * @param offered the columns that may be analysed, among which core chooses, in the order that the variables get
 * @param named those that the user asked for by name: no guess leaves them out, and their declared levels are ordered
 * @param nominal those whose numbers or words are unordered labels
 * @param ordinal whether all columns with declared levels are ordered answers
 * @param weight the column of weights, which is not itself analysed
 * @param hostClass the host's class column: a classifier's class, which every other method leaves out
 */
public record ColumnChoice(
        List<Integer> offered,
        Set<Integer> named,
        Set<Integer> nominal,
        boolean ordinal,
        OptionalInt weight,
        OptionalInt hostClass) {
    /** Copies the collections. */
    public ColumnChoice {
        offered = List.copyOf(offered);
        named = Set.copyOf(named);
        nominal = Set.copyOf(nominal);
    }

    /** Leaves every decision to core. */
    public static ColumnChoice all(RawTable table) {
        List<Integer> all = IntStream.range(0, table.columns().size()).boxed().toList();
        return new ColumnChoice(all, Set.of(), Set.of(), false, OptionalInt.empty(), OptionalInt.empty());
    }

    /** Offers only these columns, in this order. */
    public ColumnChoice withOffered(Collection<Integer> columns) {
        return new ColumnChoice(List.copyOf(columns), named, nominal, ordinal, weight, hostClass);
    }

    /** Insists on these of the offered columns. */
    public ColumnChoice withNamed(Collection<Integer> columns) {
        return new ColumnChoice(offered, Set.copyOf(columns), nominal, ordinal, weight, hostClass);
    }

    /** Reads these of the offered columns as unordered labels. */
    public ColumnChoice withNominal(Collection<Integer> columns) {
        return new ColumnChoice(offered, named, Set.copyOf(columns), ordinal, weight, hostClass);
    }

    /** Says whether all declared levels are ordered answers. */
    public ColumnChoice withOrdinal(boolean ordered) {
        return new ColumnChoice(offered, named, nominal, ordered, weight, hostClass);
    }

    /** Takes the column of weights; a negative position means none. */
    public ColumnChoice withWeight(int column) {
        return new ColumnChoice(offered, named, nominal, ordinal, position(column), hostClass);
    }

    /** Takes the host's class column; a negative position means none. */
    public ColumnChoice withHostClass(int column) {
        return new ColumnChoice(offered, named, nominal, ordinal, weight, position(column));
    }

    private static OptionalInt position(int column) {
        return column < 0 ? OptionalInt.empty() : OptionalInt.of(column);
    }
}
