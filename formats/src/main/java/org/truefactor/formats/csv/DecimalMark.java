package org.truefactor.formats.csv;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.truefactor.text.Diagnostic;

/** Counts the shapes of a file's numbers, to tell its decimal mark. */
@SuppressWarnings("EnumOrdinal") // Every cell may be counted, and a map would box each count.
final class DecimalMark {
    private final long[] counts = new long[NumberShape.values().length];

    void add(NumberShape shape, long cells) {
        counts[shape.ordinal()] += cells;
    }

    /** The mark that the cells which leave no doubt show, such as 12,5. */
    Optional<Character> shown() {
        long points = count(NumberShape.POINT) + count(NumberShape.GROUPED_FOR_POINT);
        long commas = count(NumberShape.COMMA) + count(NumberShape.GROUPED_FOR_COMMA);
        return points == commas ? Optional.empty() : Optional.of(commas > points ? ',' : '.');
    }

    /** The mark that is shown. Without one, semicolons go with decimal commas. */
    char likely(char separator) {
        return shown().orElse(separator == ';' ? ',' : '.');
    }

    /** The mark that the doubtful cells, such as 1.234, do not have. */
    char unseen() {
        return count(NumberShape.POINT_OR_THOUSANDS) > 0 ? ',' : '.';
    }

    /** A cell such as 1,234 counts as thousands only if the user has named the mark, or there is one such as 1,234.5. */
    Notation notation(FileSyntax syntax, char found) {
        char mark = syntax.decimal().orElse(found);
        return new Notation(mark, syntax.decimal().isPresent() || (mark != Notation.UNKNOWN && isGrouped(mark)));
    }

    /** Says what was assumed, where it is not the plain decimal point. */
    List<Diagnostic> notes(Notation notation) {
        boolean comma = notation.mark() == ',';
        List<Diagnostic> notes = new ArrayList<>();
        if (comma && (count(NumberShape.COMMA) + count(NumberShape.COMMA_OR_THOUSANDS) > 0 || isGrouped(','))) {
            notes.add(Diagnostic.note("decimal-comma", "Read a comma in a number as its decimal mark.")
                    .withOption("decimal"));
        }
        if (isGrouped(notation.mark())) {
            notes.add(Diagnostic.note(
                            "thousands",
                            "Read a " + (comma ? "point" : "comma") + " in a number as a mark of thousands.")
                    .withOption("decimal"));
        }
        return notes;
    }

    private boolean isGrouped(char mark) {
        return count(mark == ',' ? NumberShape.GROUPED_FOR_COMMA : NumberShape.GROUPED_FOR_POINT) > 0;
    }

    private long count(NumberShape shape) {
        return counts[shape.ordinal()];
    }
}
