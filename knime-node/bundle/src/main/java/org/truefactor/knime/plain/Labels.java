package org.truefactor.knime.plain;

import java.util.Comparator;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.truefactor.data.Column;
import org.truefactor.data.Schema;
import org.truefactor.run.Refusal;

/** The different labels of a column, counted only as far as they could still be categories. */
final class Labels {
    /** The most levels that a column may have. */
    static final int MOST = 1000;

    /** KNIME's own bound for listing a column's values. */
    private static final int MOST_USUAL = 60;

    private final Set<String> found = new HashSet<>();
    private boolean repeats;

    /** Reads the table once, unless there are no columns. */
    static Map<String, Labels> read(Source source, List<String> names) {
        RowCoder coder = new RowCoder(source.headings(), Schema.numeric(names));
        Map<String, Labels> byName = new LinkedHashMap<>();
        names.forEach(name -> byName.put(name, new Labels()));
        List<Labels> all = List.copyOf(byName.values());
        if (!all.isEmpty()) {
            source.read(coder.positions(), cells -> {
                for (int j = 0; j < all.size(); j++) {
                    all.get(j).add(coder.label(cells, j));
                }
            });
        }
        return byName;
    }

    Set<String> found() {
        return found;
    }

    /** Whether these look like categories, not like names or comments. */
    boolean categorical() {
        return repeats && found.size() <= MOST_USUAL;
    }

    /** The column as nominal, with its levels sorted as the command line sorts them. */
    Column nominal(Heading heading) {
        if (found.size() > MOST) {
            throw new Refusal("The column " + heading.name() + " has more than " + MOST
                    + " different labels, the limit for a nominal column.");
        }
        Comparator<String> order = heading.type() == Heading.Type.NUMBER
                ? Comparator.comparingDouble(Double::parseDouble)
                : Comparator.naturalOrder();
        return Column.nominal(heading.name(), found.stream().sorted(order).toList());
    }

    private void add(String label) {
        if (!label.isEmpty() && found.size() <= MOST) {
            repeats |= !found.add(label);
        }
    }
}
