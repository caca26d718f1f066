package org.truefactor.cli.input;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.text.Diagnostic;

/** Counts the forms of a file's numbers, to tell its decimal mark. */
@SuppressWarnings("EnumOrdinal") // A survey counts every cell, and a map would box each count.
final class DecimalMark {
    private final long[] counts = new long[NumberShape.values().length];

    void add(NumberShape form) {
        counts[form.ordinal()]++;
    }

    /**
     * Follows the cells that leave no doubt, such as 12,5. Without any, semicolons go with decimal commas. A cell such
     * as 1,234 counts as thousands only if the user has named the mark, or the file has a cell such as 1,234.5.
     */
    Notation notation(Syntax syntax, char separator) {
        char mark = syntax.decimal().orElse(mark(separator));
        boolean grouped = count(mark == '.' ? NumberShape.GROUPED_FOR_POINT : NumberShape.GROUPED_FOR_COMMA) > 0;
        return new Notation(mark, grouped || syntax.decimal().isPresent(), syntax.missing());
    }

    /** Reads every number somehow, for a check that a wrong reading can only fail. */
    Notation lenient(char separator) {
        return new Notation(mark(separator), true, List.of());
    }

    /** Says what was assumed, where it is not the plain decimal point. */
    List<Diagnostic> notes(Notation notation) {
        boolean comma = notation.mark() == ',';
        List<Diagnostic> notes = new ArrayList<>();
        if (comma
                && count(NumberShape.COMMA)
                                + count(NumberShape.COMMA_OR_THOUSANDS)
                                + count(NumberShape.GROUPED_FOR_COMMA)
                        > 0) {
            notes.add(Diagnostic.note("decimal-comma", "Read a comma in a number as its decimal mark."));
        }
        if (count(comma ? NumberShape.GROUPED_FOR_COMMA : NumberShape.GROUPED_FOR_POINT) > 0) {
            notes.add(Diagnostic.note(
                    "thousands", "Read a " + (comma ? "point" : "comma") + " in a number as a mark of thousands."));
        }
        return notes;
    }

    private char mark(char separator) {
        long points = count(NumberShape.POINT) + count(NumberShape.GROUPED_FOR_POINT);
        long commas = count(NumberShape.COMMA) + count(NumberShape.GROUPED_FOR_COMMA);
        return commas > points || (commas == points && separator == ';') ? ',' : '.';
    }

    private long count(NumberShape form) {
        return counts[form.ordinal()];
    }
}
