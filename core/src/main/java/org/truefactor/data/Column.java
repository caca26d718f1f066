package org.truefactor.data;

import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/**
 * A named column. A cell of an ordinal or nominal column holds the index of its level, from 0.
 *
 * @param levels the labels, in their declared order; empty for a numeric column
 */
public record Column(String name, Kind kind, List<String> levels) {
    /** The level of measurement. */
    public enum Kind {
        NUMERIC,
        ORDINAL,
        NOMINAL
    }

    public Column {
        levels = List.copyOf(levels);
        if (Set.copyOf(levels).size() < levels.size()) {
            throw new Refusal(Refusal.Code.MALFORMED, "The column " + name + " lists one of its levels twice.");
        }
    }

    public static Column numeric(String name) {
        return new Column(name, Kind.NUMERIC, List.of());
    }

    public static Column ordinal(String name, List<String> levels) {
        return new Column(name, Kind.ORDINAL, levels);
    }

    public static Column nominal(String name, List<String> levels) {
        return new Column(name, Kind.NOMINAL, levels);
    }

    /** Gives numeric columns prefix1 to prefixN. */
    public static List<Column> numbered(String prefix, int count) {
        return IntStream.rangeClosed(1, count)
                .mapToObj(i -> numeric(prefix + i))
                .toList();
    }

    public boolean hasLevels() {
        return kind != Kind.NUMERIC;
    }

    Fields toFields() {
        Fields.Builder fields =
                Fields.builder().put("name", name).put("kind", kind.name().toLowerCase(Locale.ROOT));
        return (hasLevels() ? fields.put("levels", levels) : fields).build();
    }

    static Column fromFields(Fields fields) {
        String name = fields.text("name");
        return switch (fields.text("kind")) {
            case "numeric" -> numeric(name);
            case "ordinal" -> ordinal(name, fields.texts("levels"));
            case "nominal" -> nominal(name, fields.texts("levels"));
            default -> throw new Refusal(Refusal.Code.MALFORMED, "'kind' should be numeric, ordinal or nominal.");
        };
    }
}
