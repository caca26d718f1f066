package org.truefactor.data;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import org.truefactor.internal.data.PlainNumber;
import org.truefactor.text.Diagnostic;

/**
 * A table as a file or a host has it. Core alone decides which of its columns are analysed and how they are coded, so
 * the same cells give the same result everywhere. It can be read any number of times.
 */
public interface RawTable {
    /** Every column, in order. */
    List<RawColumn> columns();

    /** What reports call the data, such as a file's name without its folder; empty if it has no name. */
    default String name() {
        return "";
    }

    /** The names that options, messages and models use: V3 for a third column without one, and x_2 for a second x. */
    default List<String> names() {
        List<String> given = columns().stream().map(RawColumn::name).toList();
        Set<String> taken = new HashSet<>(given);
        if (taken.size() == given.size() && !taken.contains("")) {
            return given;
        }
        Set<String> seen = new HashSet<>(Set.of(""));
        Map<String, Integer> repeats = new HashMap<>();
        List<String> names = new ArrayList<>();
        for (String own : given) {
            String stem = own.isEmpty() ? "V" + (names.size() + 1) : own;
            String name = stem;
            for (boolean first = seen.add(own); !first && !taken.add(name); ) {
                name = stem + "_" + (repeats.merge(stem, 1, Integer::sum) + 1);
            }
            names.add(name);
        }
        return names;
    }

    /**
     * The number that a cell spells though {@link RawRow#numbers()} lacks it, or NaN. By default that is a plain number
     * with a decimal point. A file's reader, which has parsed every number in the file's own notation, gives NaN.
     */
    default double number(String cell) {
        return PlainNumber.parse(cell);
    }

    /**
     * Why a cell that looks like a number, such as 12% or 1,234, is not read as one, and what to do: words that follow
     * the cell in a refusal. Empty for any other cell.
     */
    default Optional<String> fault(String cell) {
        return Optional.empty();
    }

    /**
     * Cuts the rows into consecutive runs, as {@link Table#parts()} does.
     *
     * @param wanted the positions of the columns that will be looked at, rising; other cells need not be filled
     */
    List<Part> parts(int[] wanted);

    /** A run of consecutive rows. */
    @FunctionalInterface
    interface Part {
        /** Offers each row in order, until the reader returns false. */
        void read(Predicate<RawRow> reader);
    }

    /** What the file's reader skipped or assumed. It is asked after reading. */
    default List<Diagnostic> notes() {
        return List.of();
    }
}
