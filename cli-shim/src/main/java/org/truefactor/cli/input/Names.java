package org.truefactor.cli.input;

import java.util.Arrays;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/** Finds columns by the names and ranges that users type. */
final class Names {
    private final List<String> names;
    private final Map<String, Integer> positions = new HashMap<>();

    /** Refuses names that occur twice. */
    Names(List<String> names) {
        this.names = names;
        for (int j = 0; j < names.size(); j++) {
            Integer earlier = positions.put(names.get(j), j);
            if (earlier != null) {
                throw new Refusal("Columns " + (earlier + 1) + " and " + (j + 1) + " are both named " + names.get(j)
                        + ". Rename one of them.");
            }
        }
    }

    /** The position of a name, in its own letter case or, if only one column matches, in any; otherwise -1. */
    int find(String typed) {
        String name = Notation.strip(typed);
        Integer exact = positions.getOrDefault(typed, positions.get(name));
        if (exact != null) {
            return exact;
        }
        int[] alike = IntStream.range(0, names.size())
                .filter(j -> names.get(j).equalsIgnoreCase(name))
                .toArray();
        return alike.length == 1 ? alike[0] : -1;
    }

    int one(String name, String option) {
        int position = find(name);
        if (position < 0) {
            throw absent(name, option);
        }
        return position;
    }

    /** The columns of lists such as a,b,x1:x9, in their order, each with whether it was named by itself. */
    Map<Integer, Boolean> listed(List<String> lists, String option) {
        Map<Integer, Boolean> found = new LinkedHashMap<>();
        for (String list : lists) {
            List<String> pieces = List.of(list.split(",", -1));
            for (int from = 0; from < pieces.size(); ) {
                // A name may hold commas, so a piece that names nothing is tried with those that follow.
                int to = from + 1;
                while (!add(String.join(",", pieces.subList(from, to)), found, option)) {
                    if (++to > Math.min(pieces.size(), from + 20)) {
                        throw absent(unknownEnd(pieces.get(from)), option);
                    }
                }
                from = to;
            }
        }
        return found;
    }

    /** The columns that some lists keep, less those that others leave out; every column if there are no first lists. */
    Map<Integer, Boolean> chosen(Choice choice) {
        Map<Integer, Boolean> chosen = listed(choice.columns(), "--columns");
        if (choice.columns().isEmpty()) {
            IntStream.range(0, names.size()).forEach(j -> chosen.put(j, false));
        }
        chosen.keySet().removeAll(listed(choice.exclude(), "--exclude").keySet());
        return chosen;
    }

    private boolean add(String item, Map<Integer, Boolean> found, String option) {
        int single = find(item);
        if (single >= 0) {
            found.put(single, true);
            return true;
        }
        for (int colon = item.indexOf(':'); colon >= 0; colon = item.indexOf(':', colon + 1)) {
            int first = find(item.substring(0, colon));
            int last = find(item.substring(colon + 1));
            if (first >= 0 && last >= 0) {
                if (first > last) {
                    throw new Refusal("The range " + item + " of " + option + " runs backwards: in the file, "
                            + names.get(last) + " comes before " + names.get(first) + ".");
                }
                IntStream.rangeClosed(first, last).forEach(j -> found.putIfAbsent(j, false));
                return true;
            }
        }
        return false;
    }

    private String unknownEnd(String item) {
        return Arrays.stream(item.split(":", -1))
                .filter(end -> find(end) < 0)
                .findFirst()
                .orElse(item);
    }

    private Refusal absent(String name, String option) {
        return new Refusal("There is no column " + BadRow.shown(name) + ", which " + option + " names. The columns are "
                + Words.list(names) + ".");
    }
}
