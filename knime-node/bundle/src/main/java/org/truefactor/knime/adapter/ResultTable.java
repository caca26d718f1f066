package org.truefactor.knime.adapter;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A table of results for an output port.
 *
 * @param rows by their keys, in order. Each value is a String or a Double; empty text and NaN are missing cells
 */
public record ResultTable(TableHeader header, Map<String, List<Object>> rows) {
    ResultTable(TableHeader header) {
        this(header, new LinkedHashMap<>());
    }

    /** Adds a row under KNIME's usual key. */
    void add(Object... values) {
        rows.put("Row" + rows.size(), List.of(values));
    }

    /** Adds a row whose key is also its first cell. */
    void addNamed(String name, double... values) {
        rows.put(
                name,
                Stream.<Object>concat(Stream.of(name), Arrays.stream(values).boxed())
                        .toList());
    }
}
