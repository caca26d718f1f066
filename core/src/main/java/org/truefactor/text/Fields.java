package org.truefactor.text;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;

/**
 * An immutable, ordered tree of plain values: the form in which models and results go to and from JSON. A value is a
 * Boolean, Long, Double, String, {@code double[]}, Fields, or a List of these; a matrix is a list of its rows.
 *
 * <p>The typed getters check presence, type, size and finiteness, and throw a {@link Refusal} that names the key.
 */
public final class Fields {
    private final Map<String, Object> values;

    private Fields(Map<String, Object> values) {
        this.values = values;
    }

    public static Builder builder() {
        return new Builder();
    }

    /** Takes a parser's values, which must be of the types above. */
    public static Fields of(Map<String, ?> values) {
        Map<String, Object> copy = new LinkedHashMap<>();
        values.forEach((key, value) -> copy.put(key, copyOf(value)));
        return new Fields(copy);
    }

    /** Copies the values out, in order. */
    public Map<String, Object> entries() {
        return of(values).values;
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public boolean flag(String key) {
        return typed(key, get(key), Boolean.class, "true or false");
    }

    public String text(String key) {
        return typed(key, get(key), String.class, "text");
    }

    public double number(String key) {
        double value = typed(key, get(key), Number.class, "a number").doubleValue();
        require(Double.isFinite(value), key, "a finite number");
        return value;
    }

    public int integer(String key, int least, int most) {
        double value = number(key);
        require(
                value == Math.rint(value) && value >= least && value <= most,
                key,
                "a whole number from " + least + " to " + most);
        return (int) value;
    }

    public double[] vector(String key) {
        return finite(key, get(key));
    }

    public double[] vector(String key, int length) {
        double[] vector = vector(key);
        require(vector.length == length, key, Words.count(length, "number"));
        return vector;
    }

    public double[] positiveVector(String key, int length) {
        double[] vector = vector(key, length);
        require(Arrays.stream(vector).allMatch(value -> value > 0), key, "positive numbers");
        return vector;
    }

    public double[][] matrix(String key, int rows, int columns) {
        double[][] matrix = items(key).stream().map(row -> finite(key, row)).toArray(double[][]::new);
        require(
                matrix.length == rows && Arrays.stream(matrix).allMatch(row -> row.length == columns),
                key,
                Words.count(rows, "row") + " of " + Words.count(columns, "number"));
        return matrix;
    }

    public List<String> texts(String key) {
        return items(key).stream()
                .map(item -> typed(key, item, String.class, "a list of texts"))
                .toList();
    }

    public Fields fields(String key) {
        return typed(key, get(key), Fields.class, "an object");
    }

    public List<Fields> list(String key) {
        return items(key).stream()
                .map(item -> typed(key, item, Fields.class, "a list of objects"))
                .toList();
    }

    /** Refuses, in the getters' words, a value that fails a further check. */
    public static void require(boolean holds, String key, String expected) {
        if (!holds) {
            throw new Refusal(Refusal.Code.MALFORMED, "'" + key + "' should be " + expected + ".");
        }
    }

    private Object get(String key) {
        Object value = values.get(key);
        if (value == null) {
            throw new Refusal(Refusal.Code.MALFORMED, "'" + key + "' is absent.");
        }
        return value;
    }

    /** JSON cannot tell an empty list from an empty vector, so each serves as the other. */
    private List<?> items(String key) {
        Object value = get(key);
        return value instanceof double[] vector && vector.length == 0
                ? List.of()
                : typed(key, value, List.class, "a list");
    }

    private static double[] finite(String key, Object value) {
        if (value instanceof List<?> list && list.isEmpty()) {
            return new double[0];
        }
        double[] vector = typed(key, value, double[].class, "numbers");
        require(Arrays.stream(vector).allMatch(Double::isFinite), key, "finite numbers");
        return vector.clone();
    }

    private static <T> T typed(String key, Object value, Class<T> type, String expected) {
        require(type.isInstance(value), key, expected);
        return type.cast(value);
    }

    private static Object copyOf(Object value) {
        if (value instanceof List<?> list) {
            List<Object> copy = new ArrayList<>(list.size());
            for (Object item : list) {
                copy.add(copyOf(item));
            }
            return Collections.unmodifiableList(copy);
        }
        return value instanceof double[] vector ? vector.clone() : value;
    }

    /** Collects values in the order in which they are to be written. */
    public static final class Builder {
        private final Map<String, Object> values = new LinkedHashMap<>();

        private Builder() {}

        public Builder put(String key, boolean value) {
            return add(key, value);
        }

        public Builder put(String key, long value) {
            return add(key, value);
        }

        /** Leaves the key out if the value is not finite: NaN stands for "does not apply". */
        public Builder put(String key, double value) {
            return Double.isFinite(value) ? add(key, value) : this;
        }

        public Builder put(String key, String value) {
            return add(key, value);
        }

        public Builder put(String key, double[] value) {
            return add(key, value);
        }

        public Builder put(String key, double[][] rows) {
            return add(key, Arrays.asList(rows));
        }

        public Builder put(String key, Fields value) {
            return add(key, value);
        }

        /** Adds a list of texts or of Fields. */
        public Builder put(String key, List<?> items) {
            return add(key, items);
        }

        public Builder putAll(Fields other) {
            values.putAll(other.values);
            return this;
        }

        public Fields build() {
            return new Fields(new LinkedHashMap<>(values));
        }

        private Builder add(String key, Object value) {
            values.put(key, copyOf(value));
            return this;
        }
    }
}
