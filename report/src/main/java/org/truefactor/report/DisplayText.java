package org.truefactor.report;

import java.util.Arrays;
import java.util.HashSet;
import java.util.List;

/** Users' text as a reader sees it. */
final class DisplayText {
    /** First and last code points of the blocks that take two columns (Unicode's East Asian Width W and F). */
    private static final int[] WIDE = {
        0x1100, 0x115F, 0x2E80, 0x303E, 0x3041, 0xA4CF, 0xA960, 0xA97F, 0xAC00, 0xD7A3, 0xF900, 0xFAFF, 0xFE30, 0xFE6F,
        0xFF01, 0xFF60, 0xFFE0, 0xFFE6, 0x1F300, 0x1F64F, 0x1F680, 0x1F6FF, 0x1F900, 0x1FAFF, 0x20000, 0x3FFFD
    };

    private static final String CUT = "...";
    private static final int MOST_ROOM = 80;

    private DisplayText() {}

    /** Turns tabs and line ends into spaces, and spells out what would drive a terminal or reverse the text. */
    static String harmless(String text) {
        StringBuilder safe = new StringBuilder(text.length());
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == '\t' || c == '\n' || c == '\r' || c == 0x2028 || c == 0x2029) {
                safe.append(' ');
            } else if (Character.isISOControl(c) || (c >= 0x202A && c <= 0x202E) || (c >= 0x2066 && c <= 0x2069)) {
                safe.append("\\u").append(Integer.toHexString(0x10000 | c), 1, 5);
            } else {
                safe.append(c);
            }
        }
        return safe.toString();
    }

    /** Safe in HTML or SVG, as an element's content and as an attribute's value in double quotes. */
    static String escaped(String text) {
        return harmless(text)
                .replace("&", "&amp;")
                .replace("<", "&lt;")
                .replace(">", "&gt;")
                .replace("\"", "&quot;");
    }

    /** The columns that the text takes in a terminal. */
    static int width(String text) {
        int width = 0;
        for (int i = 0; i < text.length(); i += Character.charCount(text.codePointAt(i))) {
            width += width(text.codePointAt(i));
        }
        return width;
    }

    /** Makes a name harmless and cuts its middle to fit, since survey items often differ only at their end. */
    static String fitted(String name, int most) {
        String text = harmless(name);
        if (width(text) <= most) {
            return text;
        }
        int room = most - CUT.length();
        int tail = text.length();
        for (int used = 0; used + width(text.codePointBefore(tail)) <= room / 2; ) {
            used += width(text.codePointBefore(tail));
            tail = text.offsetByCodePoints(tail, -1);
        }
        return head(text, room - width(text.substring(tail))) + CUT + text.substring(tail);
    }

    /** Makes a text harmless and cuts its end to fit. */
    static String started(String text, int most) {
        String safe = harmless(text);
        return width(safe) <= most ? safe : head(safe, most - CUT.length()).stripTrailing() + CUT;
    }

    /** Fits every name. If some would then look alike, all get more room. */
    static List<String> fitted(List<String> names, int most) {
        List<String> cut = names.stream().map(name -> fitted(name, most)).toList();
        return new HashSet<>(cut).size() < new HashSet<>(names).size() && most < MOST_ROOM
                ? fitted(names, most + 10)
                : cut;
    }

    /** The start of a text that is wider than the room. */
    private static String head(String text, int room) {
        int end = 0;
        for (int used = 0; used + width(text.codePointAt(end)) <= room; end = text.offsetByCodePoints(end, 1)) {
            used += width(text.codePointAt(end));
        }
        return text.substring(0, end);
    }

    private static int width(int codePoint) {
        if (codePoint < 0x300) {
            return 1;
        }
        int type = Character.getType(codePoint);
        if (type == Character.NON_SPACING_MARK || type == Character.ENCLOSING_MARK || type == Character.FORMAT) {
            return 0;
        }
        int at = Arrays.binarySearch(WIDE, codePoint);
        return at >= 0 || (-at - 1) % 2 == 1 ? 2 : 1;
    }
}
