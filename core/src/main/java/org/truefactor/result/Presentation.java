package org.truefactor.result;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Set;
import org.truefactor.data.Schema;
import org.truefactor.internal.text.Words;
import org.truefactor.model.ModelInfo;
import org.truefactor.option.Option;

/**
 * What text, HTML and Swing need besides a report's words and numbers.
 *
 * @param data the name of the file or table, if it has one, and the size of what was analysed
 * @param labels each variable's name, in order, with its question or description, which may be empty
 * @param peaks where the variables lie along an axis, those at the peaks of the loadings; otherwise none
 * @param hideBelow smaller standardised loadings are not printed
 */
public record Presentation(String data, Map<String, String> labels, Set<String> peaks, double hideBelow) {
    /** Nothing is known. */
    public static final Presentation NONE = new Presentation("", Map.of(), Set.of(), 0);

    /** Sets {@link #hideBelow()}. It changes no number. */
    public static final Option<Double> HIDE_BELOW = Option.number(
            "hide-below", 0.0, 0, 1, "Leave smaller loadings blank in the report's table. Many papers use 0.3.");

    /** Copies the collections. */
    public Presentation {
        labels = Collections.unmodifiableMap(new LinkedHashMap<>(labels));
        peaks = Set.copyOf(peaks);
    }

    /** Takes the labels from the columns that were offered, and the data's name from the caller. */
    public static Presentation of(ModelInfo info, String data, Schema offered, Set<String> peaks) {
        Map<String, String> labels = new LinkedHashMap<>();
        for (String name : info.variables().names()) {
            int at = offered.indexOf(name);
            labels.put(name, at < 0 ? "" : offered.info(at).label());
        }
        String size = Words.count(Math.rint(info.rows()), "row") + ", " + Words.count(labels.size(), "variable");
        return new Presentation(
                data.isEmpty() ? size : data + ": " + size,
                labels,
                peaks,
                Double.parseDouble(info.settings().getOrDefault(HIDE_BELOW.name(), "0")));
    }
}
