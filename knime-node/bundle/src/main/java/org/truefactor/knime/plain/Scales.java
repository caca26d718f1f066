package org.truefactor.knime.plain;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.truefactor.data.Column;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/** The orders of labelled answers that the option 'levels' gives. */
record Scales(List<List<String>> orders) {
    /** Semicolons part the scales. Each is a line of CSV, so that a label may hold a comma. */
    static Scales parse(String text) {
        return new Scales(Arrays.stream(text.split(";"))
                .filter(scale -> !scale.isBlank())
                .map(Scales::labels)
                .toList());
    }

    /** The column as ordinal, if a scale has any of its labels. Refuses a label that the closest scale lacks. */
    Optional<Column> ordinal(String name, Set<String> labels) {
        Optional<List<String>> closest = orders.stream()
                .filter(order -> !Collections.disjoint(order, labels))
                .min(Comparator.comparingInt(order -> strays(order, labels).size()));
        List<String> strays = closest.map(order -> strays(order, labels)).orElse(List.of());
        if (!strays.isEmpty()) {
            throw Refusal.ofColumn(
                    name, "The column " + name + " has " + Words.list(strays) + ", which the option 'levels' lacks.");
        }
        return closest.map(order -> Column.ordinal(name, order));
    }

    private static List<String> strays(List<String> order, Set<String> labels) {
        return labels.stream().filter(label -> !order.contains(label)).sorted().toList();
    }

    private static List<String> labels(String scale) {
        try {
            List<String> labels =
                    CsvReader.builder().trimWhitespacesAroundQuotes(true).ofSingleCsvRecord(scale).getFields().stream()
                            .map(String::strip)
                            .toList();
            if (Set.copyOf(labels).size() < Math.max(2, labels.size()) || labels.contains("")) {
                throw refusal(scale);
            }
            return labels;
        } catch (CsvParseException e) {
            throw refusal(scale);
        }
    }

    private static Refusal refusal(String scale) {
        return new Refusal("The option 'levels' cannot have the scale '" + scale
                + "'. A scale is two or more different labels, with commas between them.");
    }
}
