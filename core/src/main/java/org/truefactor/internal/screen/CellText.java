package org.truefactor.internal.screen;

import java.math.BigDecimal;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import org.truefactor.internal.data.PlainNumber;
import org.truefactor.internal.text.Words;

/** How the text of a cell is compared and shown. */
public final class CellText {
    private static final Set<String> GAPS = Set.of(
            "", "na", "n/a", "n.a.", "#n/a", "#na", "<na>", "nan", "-nan", "null", "#null!", "\\n", "missing", "?", ".",
            "-", "--", "\u2013", "\u2014");

    private static final int MOST_SHOWN = 60;

    private CellText() {}

    /** Whether a stripped cell is one of the usual spellings of a gap. */
    public static boolean isGap(String cell) {
        return cell.length() <= 7 && GAPS.contains(cell.toLowerCase(Locale.ROOT));
    }

    /** Also takes off no-break spaces, which come with text pasted from the web. */
    public static String strip(String cell) {
        int from = 0;
        int to = cell.length();
        while (from < to && isSpace(cell.charAt(from))) {
            from++;
        }
        while (to > from && isSpace(cell.charAt(to - 1))) {
            to--;
        }
        return cell.substring(from, to);
    }

    /** The form in which labels are compared: letter case does not count, and a code is the same written 2 or 2.0. */
    public static String folded(String label) {
        String stripped = strip(label);
        double number = PlainNumber.parse(stripped);
        return Double.isFinite(number) ? of(number) : stripped.toLowerCase(Locale.ROOT);
    }

    /** A number as a label. */
    static String of(double number) {
        return number == Math.rint(number) || !Double.isFinite(number)
                ? Math.abs(number) < 1e15 ? Words.number(number) : Double.toString(number)
                : BigDecimal.valueOf(number).stripTrailingZeros().toPlainString();
    }

    /** A cell in a message: quoted, short and without control characters. */
    public static String shown(String cell) {
        StringBuilder shown = new StringBuilder("\"");
        cell.codePoints().limit(MOST_SHOWN).forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return shown + (cell.codePointCount(0, cell.length()) > MOST_SHOWN ? "...\"" : "\"");
    }

    static String shown(List<String> cells) {
        return Words.list(cells.stream().map(CellText::shown).toList());
    }

    private static boolean isSpace(char c) {
        return c <= ' ' || (c >= '\u00a0' && (Character.isSpaceChar(c) || c == '\ufeff' || c == '\u200b'));
    }
}
