package org.truefactor.internal.text;

import java.util.regex.Pattern;

/** Keeps users' text from running as a formula when a spreadsheet opens it or has it pasted. */
public final class SpreadsheetText {
    /** Signs and digits, in any locale's notation. They can call no function and name no cell. */
    private static final Pattern HARMLESS = Pattern.compile("[-+][\\d.,:'\\h]*(?:\\d\\.?[eE][-+]?\\d+)?|--|[=@]");

    private SpreadsheetText() {}

    /** Puts an apostrophe before text that starts as a formula does. A number or a lone sign is left as it is. */
    public static String guarded(String text) {
        String visible = text.trim();
        boolean formula = !visible.isEmpty()
                && "=+-@".indexOf(visible.charAt(0)) >= 0
                && !HARMLESS.matcher(visible).matches();
        return formula ? "'" + text : text;
    }
}
