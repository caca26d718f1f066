package org.truefactor.cli.input;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import com.fasterxml.jackson.core.io.NumberOutput;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** How one file writes numbers and gaps. Immutable. */
public final class Notation {
    private static final Set<String> GAPS = Set.of(
            "", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "#null!", "\\n", "missing", "?", ".",
            "-", "--", "\u2013", "\u2014");

    /** Decimal points, and the usual spellings of a gap. */
    static final Notation POINTS = new Notation('.', false, List.of());

    private final char mark;
    private final boolean thousands;
    private final List<String> codes;
    private final double[] numericCodes;

    /**
     * Takes the decimal mark, whether the other mark is known to group thousands, and the user's codes for a gap.
     */
    Notation(char mark, boolean thousands, List<String> codes) {
        this.mark = mark;
        this.thousands = thousands;
        this.codes = codes.stream().map(String::strip).toList();
        numericCodes = new double[codes.size()];
        for (int i = 0; i < numericCodes.length; i++) {
            numericCodes[i] = value(this.codes.get(i).replace('.', mark));
        }
    }

    /** Knows gaps, for the steps that come before the decimal mark is known. */
    static Notation provisional(Syntax syntax) {
        return new Notation('.', false, syntax.missing());
    }

    /** Writes a number that reads back to the same bits, with a decimal point; a whole one has none. */
    public static String format(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15 ? Long.toString((long) value) : shortest(value);
    }

    /** The fewest digits that read back to the same bits, laid out as by {@link Double#toString}. */
    public static String shortest(double value) {
        return NumberOutput.toString(value, true);
    }

    /** Whether a cell is a number under either decimal mark. */
    public static boolean isNumber(String cell) {
        char[] chars = cell.toCharArray();
        int first = firstVisible(chars, 0, chars.length);
        NumberShape form = NumberShape.of(chars, first, afterVisible(chars, first, chars.length));
        return form != NumberShape.WORD && form != NumberShape.DECORATED && form != NumberShape.INFINITE;
    }

    /** Also takes no-break spaces, which come with text pasted from the web. */
    static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00a0' && (Character.isSpaceChar(c) || c == '\ufeff' || c == '\u200b'));
    }

    static int firstVisible(char[] chars, int from, int to) {
        int first = from;
        while (first < to && isSpace(chars[first])) {
            first++;
        }
        return first;
    }

    static int afterVisible(char[] chars, int from, int to) {
        int end = to;
        while (end > from && isSpace(chars[end - 1])) {
            end--;
        }
        return end;
    }

    static String strip(char[] chars, int from, int to) {
        int first = firstVisible(chars, from, to);
        return new String(chars, first, afterVisible(chars, first, to) - first);
    }

    static String strip(String text) {
        return strip(text.toCharArray(), 0, text.length());
    }

    char mark() {
        return mark;
    }

    List<String> codes() {
        return codes;
    }

    /** The number in a cell that has no spaces round it, or NaN if this notation reads none. */
    double value(char[] chars, int from, int to) {
        // The library also takes NaN, Infinity, 1d and 1f, none of which ends in a digit.
        if (mark == '.' && !thousands && to > from && (char) (chars[to - 1] - '0') < 10) {
            try {
                return JavaDoubleParser.parseDouble(chars, from, to - from);
            } catch (NumberFormatException unusual) {
                // The general way follows.
            }
        }
        return reads(NumberShape.of(chars, from, to)) ? parse(chars, from, to) : Double.NaN;
    }

    double value(String cell) {
        return value(cell.toCharArray(), 0, cell.length());
    }

    /** The number in a cell under either decimal mark, or NaN: good enough to judge a layout by. */
    static double roughly(String cell) {
        return NumberShape.of(cell) == NumberShape.WORD ? Double.NaN : POINTS.value(cell.replace(',', '.'));
    }

    /** Whether a cell spells a gap, in a usual way or the user's. */
    boolean isGap(String cell) {
        return (cell.length() <= 7 && GAPS.contains(cell.toLowerCase(Locale.ROOT))) || codeFor(cell) != null;
    }

    /** The user's code that a cell spells, if any. */
    @Nullable
    String codeFor(String cell) {
        for (String code : codes) {
            if (code.equalsIgnoreCase(cell)) {
                return code;
            }
        }
        return null;
    }

    /** The user's code that has this value, if any: 99 stands for 99.0 too. */
    @Nullable
    String codeFor(double value) {
        for (int i = 0; i < numericCodes.length; i++) {
            if (numericCodes[i] == value) {
                return codes.get(i);
            }
        }
        return null;
    }

    /** Says why a cell is no number, and what to do, in words that follow the cell. */
    String fault(String cell) {
        String other = mark == '.' ? "comma" : "point";
        String own = mark == '.' ? "point" : "comma";
        return switch (NumberShape.of(cell)) {
            case WORD ->
                "which is not a number. Correct it or, if it means a missing value, say --na " + BadRow.shown(cell)
                        + ".";
            case DECORATED -> "which has signs or brackets round the number. Save the column as plain numbers.";
            case POINT_OR_THOUSANDS, COMMA_OR_THOUSANDS ->
                "whose " + other + " could be a decimal mark or group thousands. Say --decimal " + other
                        + " for the first, or --decimal " + own + " for the second.";
            case POINT, COMMA, GROUPED_FOR_POINT, GROUPED_FOR_COMMA, WHOLE ->
                reads(NumberShape.of(cell))
                        ? "which is too large for a number. Correct it."
                        : "but the file is being read with decimal " + own + "s. Correct it, or say --decimal " + other
                                + ".";
            case INFINITE -> "which is infinite. Correct it, or mark it as missing with --na " + cell + ".";
        };
    }

    private boolean reads(NumberShape form) {
        return switch (form) {
            case WHOLE -> true;
            case POINT, GROUPED_FOR_POINT -> mark == '.';
            case COMMA, GROUPED_FOR_COMMA -> mark == ',';
            case POINT_OR_THOUSANDS -> mark == '.' || thousands;
            case COMMA_OR_THOUSANDS -> mark == ',' || thousands;
            case DECORATED, INFINITE, WORD -> false;
        };
    }

    private double parse(char[] chars, int from, int to) {
        char[] plain = new char[to - from];
        int length = 0;
        for (int i = from; i < to; i++) {
            char c = chars[i];
            if (c > '~') {
                return parse(
                        NumberShape.ascii(new String(chars, from, to - from)).toCharArray(), 0, to - from);
            } else if (c == mark) {
                plain[length++] = '.';
            } else if (c != '.' && c != ',' && c != ' ' && c != '\'') {
                plain[length++] = c;
            }
        }
        return JavaDoubleParser.parseDouble(plain, 0, length);
    }
}
