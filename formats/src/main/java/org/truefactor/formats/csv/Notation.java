package org.truefactor.formats.csv;

import ch.randelshofer.fastdoubleparser.JavaDoubleParser;
import org.truefactor.internal.screen.CellText;

/**
 * How one file writes numbers.
 *
 * @param mark the decimal mark, or {@link #UNKNOWN}
 * @param thousands whether the other mark is known to group thousands
 */
record Notation(char mark, boolean thousands) {
    /** The mark of a file that has not yet shown one. It matches no byte. */
    static final char UNKNOWN = '\uffff';

    private static final Notation POINTS = new Notation('.', false);

    /** The number in a cell under either decimal mark, or NaN: good enough to judge a layout by. */
    static double roughly(String cell) {
        return POINTS.value(cell.replace(',', '.'));
    }

    /** The finite number in a cell that has no spaces round it, or NaN if this notation reads none. */
    double value(String cell) {
        if (!reads(NumberShape.of(cell))) {
            return Double.NaN;
        }
        String ascii = NumberShape.ascii(cell);
        byte[] plain = new byte[ascii.length()];
        int length = 0;
        for (int i = 0; i < plain.length; i++) {
            char c = ascii.charAt(i);
            if (c == mark || ".,' ".indexOf(c) < 0) {
                plain[length++] = (byte) (c == mark ? '.' : c);
            }
        }
        return parsed(plain, 0, length);
    }

    boolean reads(NumberShape shape) {
        return switch (shape) {
            case WHOLE -> true;
            case POINT, GROUPED_FOR_POINT -> mark == '.';
            case COMMA, GROUPED_FOR_COMMA -> mark == ',';
            case POINT_OR_THOUSANDS -> mark == '.' || thousands;
            case COMMA_OR_THOUSANDS -> mark == ',' || thousands;
            case DECORATED, INFINITE, WORD -> false;
        };
    }

    /** Says why a cell is no number, and what to do, in words that follow the cell. */
    String fault(String cell) {
        String other = mark == '.' ? "comma" : "point";
        String own = mark == '.' ? "point" : "comma";
        NumberShape shape = NumberShape.of(cell);
        return switch (shape) {
            case WORD ->
                "which is not a number. Correct it or, if it means a missing value, say --na " + CellText.shown(cell)
                        + ".";
            case DECORATED -> "which has signs or brackets round the number. Save the column as plain numbers.";
            case POINT_OR_THOUSANDS, COMMA_OR_THOUSANDS ->
                "whose " + other + " could be a decimal mark or group thousands. Say --decimal " + other
                        + " for the first, or --decimal " + own + " for the second.";
            case POINT, COMMA, GROUPED_FOR_POINT, GROUPED_FOR_COMMA, WHOLE ->
                reads(shape)
                        ? "which is too large for a number. Correct it."
                        : "but the file is being read with decimal " + own + "s. Correct it, or say --decimal " + other
                                + ".";
            case INFINITE -> "which is infinite. Correct it, or mark it as missing with --na " + cell + ".";
        };
    }

    /** A finite number with a decimal point, or NaN. */
    static double parsed(byte[] bytes, int from, int to) {
        try {
            // The library also takes Java's 1e5d and 1e5f.
            double value = bytes[to - 1] <= '9' ? JavaDoubleParser.parseDouble(bytes, from, to - from) : Double.NaN;
            return Double.isFinite(value) ? value : Double.NaN;
        } catch (NumberFormatException notANumber) {
            return Double.NaN;
        }
    }
}
