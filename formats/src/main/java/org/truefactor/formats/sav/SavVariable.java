package org.truefactor.formats.sav;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.truefactor.data.RawColumn;

/** What the dictionary says of one variable. Its texts hold one character for each byte, and are not yet decoded. */
final class SavVariable {
    /** A string is stored in segments of this many bytes and one of padding. */
    static final int SEGMENT = 255;

    private static final Set<Integer> DATE_FORMATS = Set.of(20, 22, 23, 24, 28, 29, 30, 38, 39, 41);
    private static final Set<Integer> TIME_FORMATS = Set.of(21, 25, 40);

    /** Where it starts in a case, in units of eight bytes. */
    final int slot;

    final List<RawColumn.MissingRange> missing = new ArrayList<>();
    final Set<String> missingTexts = new HashSet<>();
    private final int format;

    /** The bytes of a string; 0 for a number. */
    int width;

    String name;
    String label = "";
    Map<Double, String> valueLabels = Map.of();

    SavVariable(int slot, int width, int format, String name) {
        this.slot = slot;
        this.width = width;
        this.format = format;
        this.name = name;
    }

    boolean isDate() {
        return width == 0 && DATE_FORMATS.contains(format);
    }

    boolean isTime() {
        return width == 0 && TIME_FORMATS.contains(format);
    }

    /** Joins a string's segments, between which a character may be split. */
    String text(byte[] row) {
        StringBuilder text = new StringBuilder(width);
        for (int at = 8 * slot; text.length() < width; at += SEGMENT + 1) {
            text.append(new String(row, at, Math.min(SEGMENT, width - text.length()), ISO_8859_1));
        }
        return unpadded(text.toString());
    }

    static String unpadded(String text) {
        int end = text.length();
        while (end > 0 && (text.charAt(end - 1) == ' ' || text.charAt(end - 1) == 0)) {
            end--;
        }
        return text.substring(0, end);
    }
}
