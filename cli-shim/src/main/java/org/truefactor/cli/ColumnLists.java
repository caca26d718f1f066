package org.truefactor.cli;

import java.util.Arrays;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.truefactor.internal.screen.ColumnNames;

/** Finds the columns of lists such as a,b,x1:x9. */
final class ColumnLists {
    /** A name may hold this many commas. */
    private static final int MOST_COMMAS = 20;

    private final List<String> names;
    private final ColumnNames lookup;

    ColumnLists(List<String> names) {
        this.names = names;
        lookup = new ColumnNames(names);
    }

    /** The position of one column; -1 for an empty name. */
    int one(String name, String option) {
        return name.isEmpty() ? -1 : lookup.require(name, option);
    }

    /** The columns that some lists keep, less those that others leave out; every column if there are no first lists. */
    Set<Integer> chosen(List<String> columns, List<String> exclude) {
        Set<Integer> chosen = listed(columns, "columns");
        if (columns.isEmpty()) {
            IntStream.range(0, names.size()).forEach(chosen::add);
        }
        chosen.removeAll(listed(exclude, "exclude"));
        return chosen;
    }

    /** The columns in the lists' order. */
    Set<Integer> listed(List<String> lists, String option) {
        Set<Integer> found = new LinkedHashSet<>();
        for (String list : lists) {
            List<String> pieces = List.of(list.split(",", -1));
            for (int from = 0, to; from < pieces.size(); from = to) {
                // A piece that names nothing is tried with those that follow.
                for (to = from + 1; !add(String.join(",", pieces.subList(from, to)), found, option); to++) {
                    if (to == Math.min(pieces.size(), from + MOST_COMMAS)) {
                        Arrays.stream(pieces.get(from).split(":", -1)).forEach(end -> lookup.require(end, option));
                        lookup.require(pieces.get(from), option);
                    }
                }
            }
        }
        return found;
    }

    private boolean add(String item, Set<Integer> found, String option) {
        int single = lookup.find(item);
        if (single >= 0) {
            found.add(single);
            return true;
        }
        for (int colon = item.indexOf(':'); colon >= 0; colon = item.indexOf(':', colon + 1)) {
            int first = lookup.find(item.substring(0, colon));
            int last = lookup.find(item.substring(colon + 1));
            if (first >= 0 && last >= 0) {
                if (first > last) {
                    throw Command.invalid("The range " + item + " of --" + option + " runs backwards: in the file, "
                            + names.get(last) + " comes before " + names.get(first) + ".");
                }
                IntStream.rangeClosed(first, last).forEach(found::add);
                return true;
            }
        }
        return false;
    }
}
