package org.truefactor.weka;

import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Properties;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.truefactor.data.RawColumn;
import org.truefactor.data.RawColumn.MissingRange;
import org.truefactor.internal.text.Decimals;
import weka.core.Attribute;
import weka.core.ProtectedProperties;

/** Keeps in an attribute's metadata what Weka has no place for: the question, the value labels and the missing codes. */
public final class Codebook {
    private static final String LABEL = "truefactor.label";
    private static final String VALUE = "truefactor.value.";
    private static final String MISSING = "truefactor.missing";
    private static final String CODES = "truefactor.codes";

    private Codebook() {}

    /** A numeric attribute or, given labelled codes, a nominal one with labels such as "1 - Never". */
    public static Attribute attribute(String name, RawColumn column, double[] codes) {
        Properties book = new Properties();
        book.setProperty(LABEL, column.label());
        column.valueLabels().forEach((code, words) -> book.setProperty(VALUE + code, words));
        book.setProperty(
                MISSING,
                joined(column.missing().stream()
                        .flatMapToDouble(range -> DoubleStream.of(range.least(), range.most()))));
        book.setProperty(CODES, joined(Arrays.stream(codes)));
        List<String> labels = Arrays.stream(codes)
                .mapToObj(code ->
                        Decimals.cell(code) + " - " + column.valueLabels().get(code))
                .toList();
        return codes.length == 0
                ? new Attribute(name, new ProtectedProperties(book))
                : new Attribute(name, labels, new ProtectedProperties(book));
    }

    /** The attribute as its file declared it: numbers, whatever labels Weka shows. Empty if it has no codebook. */
    static Optional<RawColumn> column(Attribute attribute) {
        if (property(attribute, CODES) == null || (attribute.isNominal() && codes(attribute).length == 0)) {
            return Optional.empty();
        }
        Properties book = attribute.getMetadata();
        Map<Double, String> words = book.stringPropertyNames().stream()
                .filter(key -> key.startsWith(VALUE))
                .collect(Collectors.toMap(key -> Double.valueOf(key.substring(VALUE.length())), book::getProperty));
        double[] ends = numbers(attribute, MISSING);
        List<MissingRange> missing = IntStream.range(0, ends.length / 2)
                .mapToObj(r -> new MissingRange(ends[2 * r], ends[2 * r + 1]))
                .toList();
        return Optional.of(
                new RawColumn(attribute.name(), RawColumn.Type.NUMBERS, List.of(), label(attribute), words, missing));
    }

    /** The question; empty if none is known. */
    public static String label(Attribute attribute) {
        return Objects.requireNonNullElse(property(attribute, LABEL), "");
    }

    /** The number that each of a nominal attribute's labels stands for, rising; none if that is not known. */
    static double[] codes(Attribute attribute) {
        double[] codes = numbers(attribute, CODES);
        return codes.length == attribute.numValues() ? codes : new double[0];
    }

    /** The position of the code that is nearest to a value. */
    static int nearest(double[] codes, double value) {
        int best = 0;
        while (best + 1 < codes.length && codes[best + 1] - value < value - codes[best]) {
            best++;
        }
        return best;
    }

    private static @Nullable String property(Attribute attribute, String key) {
        return attribute.getMetadata() == null ? null : attribute.getMetadata().getProperty(key);
    }

    private static double[] numbers(Attribute attribute, String key) {
        String text = property(attribute, key);
        return text == null || text.isEmpty()
                ? new double[0]
                : Arrays.stream(text.split(" ", -1))
                        .mapToDouble(Double::parseDouble)
                        .toArray();
    }

    private static String joined(DoubleStream numbers) {
        return numbers.mapToObj(Double::toString).collect(Collectors.joining(" "));
    }
}
