package org.truefactor.knime.plain;

import java.util.List;
import org.truefactor.data.Column;

/** The name and type of a KNIME column. */
public record Heading(String name, Type type) {
    /** What a column's cells can be read as. */
    public enum Type {
        NUMBER,
        BOOLEAN,
        TEXT,
        OTHER
    }

    /** A column of numbers. */
    public static Heading number(String name) {
        return new Heading(name, Type.NUMBER);
    }

    /** A column of labels or other text. */
    public static Heading text(String name) {
        return new Heading(name, Type.TEXT);
    }

    /** The headings of computed columns. A column with levels holds their labels. */
    public static List<Heading> of(List<Column> columns) {
        return columns.stream()
                .map(column -> column.hasLevels() ? text(column.name()) : number(column.name()))
                .toList();
    }

    /** Their names, in order. */
    public static List<String> names(List<Heading> headings) {
        return headings.stream().map(Heading::name).toList();
    }

    /** Whether the cells can be read as numbers, as a Boolean can. */
    public boolean numeric() {
        return type == Type.NUMBER || type == Type.BOOLEAN;
    }
}
