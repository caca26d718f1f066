package org.truefactor.internal.data;

import java.util.regex.Pattern;

/** Numbers as programs write them, without the suffixes and words that {@link Double#parseDouble} also takes. */
public final class PlainNumber {
    private static final Pattern FORM = Pattern.compile("[-+]?(\\d++\\.?\\d*+|\\.\\d++)([eE][-+]?\\d++)?");

    private PlainNumber() {}

    /** Gives NaN for any other text. */
    public static double parse(String text) {
        return !text.isEmpty() && text.charAt(0) <= '9' && FORM.matcher(text).matches()
                ? Double.parseDouble(text)
                : Double.NaN;
    }
}
