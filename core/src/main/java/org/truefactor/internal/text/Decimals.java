package org.truefactor.internal.text;

/** Writes a double in the fewest digits that read back to its bits, several times as fast as Java 17 does. */
public final class Decimals {
    private static final long[] FIVES = new long[28];
    private static final int BIAS = 1075;
    private static final long HIDDEN_BIT = 1L << 52;

    static {
        FIVES[0] = 1;
        for (int k = 1; k < FIVES.length; k++) {
            FIVES[k] = 5 * FIVES[k - 1];
        }
    }

    private Decimals() {}

    /** As {@link #append}, but a whole number has no decimal point. */
    public static String cell(double value) {
        return value == Math.rint(value) && Math.abs(value) < 1e15
                ? Long.toString((long) value)
                : append(new StringBuilder(24), value).toString();
    }

    /** Appends a number, laid out as by {@link Double#toString}, which takes those that need an exponent. */
    public static StringBuilder append(StringBuilder out, double value) {
        double size = Math.abs(value);
        if (!(size >= 1e-3 && size < 1e7)) {
            return out.append(value);
        }
        // In units of 10^-decimals the number has 17 or 18 digits, and is exactly m 5^decimals / 2^shift.
        long bits = Double.doubleToRawLongBits(size);
        long m = (bits & (HIDDEN_BIT - 1)) | HIDDEN_BIT;
        int decimals = 16 - ((Math.getExponent(size) * 1233) >> 12);
        int shift = BIAS - (int) (bits >> 52) - decimals;
        // Whatever lies strictly within half a gap of the number reads back as it. Below a power of two the gap halves.
        long least = scaled(4 * m - (m == HIDDEN_BIT ? 1 : 2), decimals, shift + 2) + 1;
        long most = scaled(4 * m + 2, decimals, shift + 2);
        long twice = scaled(m, decimals, shift - 1);
        while ((least + 9) / 10 <= most / 10 && decimals > 1) {
            least = (least + 9) / 10;
            most /= 10;
            twice /= 10;
            decimals--;
        }
        long digits = Math.max(least, Math.min(most, (twice + 1) / 2));
        int start = out.append(value < 0 ? "-" : "").length();
        out.append(digits);
        int whole = out.length() - start - decimals;
        return whole > 0 ? out.insert(start + whole, '.') : out.insert(start, "0.00", 0, 2 - whole);
    }

    /** The whole part of m 5^power / 2^shift, for a shift from 1 to 63. */
    private static long scaled(long m, int power, int shift) {
        return (Math.multiplyHigh(m, FIVES[power]) << (Long.SIZE - shift)) | ((m * FIVES[power]) >>> shift);
    }
}
