package org.truefactor.weka;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.regex.Pattern;
import org.truefactor.data.Column;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;
import weka.core.Attribute;

/**
 * Finds the order of nominal attributes' labels, so that they can be analysed as ordinal. Weka declares the labels of a
 * CSV file in the order in which it meets them, so a declared order is trusted only where the attributes agree on it.
 */
final class AnswerOrder {
    private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+(\\.\\d+)?");
    private static final String REMEDY = " Give the order in the option 'levels', such as never,sometimes,often.";

    private final List<List<String>> given;
    /** The numbers that label any attribute, rising. */
    private final TreeSet<BigDecimal> numbers = new TreeSet<>();
    /** Each order met so far, and the attributes that have it. */
    private final Map<List<String>, List<String>> used = new LinkedHashMap<>();
    /** The orders that came from declarations, each with its first attribute. */
    private final Map<List<String>, String> declared = new LinkedHashMap<>();

    /** Takes the text of the option 'levels': lists of labels, with commas within and semicolons between them. */
    AnswerOrder(List<Attribute> attributes, String levels) {
        given = Arrays.stream(levels.split(";", -1))
                .filter(list -> !list.isBlank())
                .map(list ->
                        Arrays.stream(list.split(",", -1)).map(String::strip).toList())
                .toList();
        for (List<String> order : given) {
            if (order.contains("")) {
                throw new Refusal("The option 'levels' has an empty label in '" + String.join(",", order)
                        + "'. Remove the stray comma.");
            }
            if (attributes.stream()
                    .noneMatch(attribute -> !Collections.disjoint(order, InstancesTable.labels(attribute)))) {
                throw new Refusal("No chosen attribute has any of the labels " + Words.list(order)
                        + " of the option 'levels'. Check their spelling.");
            }
        }
        attributes.stream()
                .map(InstancesTable::labels)
                .filter(AnswerOrder::areNumbers)
                .forEach(labels -> labels.forEach(label -> numbers.add(new BigDecimal(label))));
    }

    Column column(Attribute attribute) {
        List<String> order = order(attribute.name(), InstancesTable.labels(attribute));
        used.computeIfAbsent(order, first -> new ArrayList<>()).add(attribute.name());
        return Column.ordinal(attribute.name(), order);
    }

    /** Says which orders were used. */
    List<Diagnostic> notes() {
        List<String> orders = used.entrySet().stream()
                .map(entry -> String.join(" < ", entry.getKey()) + " (" + Words.list(entry.getValue()) + ")")
                .toList();
        return orders.isEmpty()
                ? List.of()
                : List.of(Diagnostic.note(
                        "ordinal-order", "Analysed as ordinal, in this order: " + Words.list(orders) + "."));
    }

    private List<String> order(String name, List<String> labels) {
        for (List<String> order : given) {
            if (order.containsAll(labels)) {
                return order;
            }
        }
        for (List<String> order : given) {
            List<String> others =
                    labels.stream().filter(label -> !order.contains(label)).toList();
            if (labels.size() - others.size() >= 2) {
                throw new Refusal("The attribute " + name + " has labels that the option 'levels' lacks: "
                        + Words.list(others) + ". Add them to it, or make them missing values.");
            }
        }
        if (areNumbers(labels)) {
            return rising(labels);
        }
        if (!declared.containsKey(labels)) {
            declared.forEach((other, owner) -> checkAgreement(name, labels, owner, other));
            declared.put(labels, name);
        }
        return labels;
    }

    /** An answer that nobody gave to this item, but gave to another, keeps its place on the scale. */
    private List<String> rising(List<String> labels) {
        TreeMap<BigDecimal, String> own = new TreeMap<>();
        for (String label : labels) {
            String same = own.put(new BigDecimal(label), label);
            if (same != null) {
                throw new Refusal("The labels " + same + " and " + label + " are the same number." + REMEDY);
            }
        }
        return numbers.subSet(own.firstKey(), true, own.lastKey(), true).stream()
                .map(number -> own.getOrDefault(number, number.toPlainString()))
                .toList();
    }

    private static void checkAgreement(String name, List<String> labels, String otherName, List<String> other) {
        List<String> here = labels.stream().filter(Set.copyOf(other)::contains).toList();
        List<String> there = other.stream().filter(Set.copyOf(labels)::contains).toList();
        if (!here.equals(there)) {
            throw new Refusal("The attributes " + otherName + " and " + name
                    + " list their labels in different orders (" + Words.list(there) + "; " + Words.list(here)
                    + "), as happens when Weka reads a CSV file." + REMEDY);
        }
    }

    private static boolean areNumbers(List<String> labels) {
        return !labels.isEmpty() && labels.stream().allMatch(NUMBER.asMatchPredicate());
    }
}
