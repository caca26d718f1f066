package org.truefactor.formats.csv;

import java.util.regex.Pattern;

/** How a cell is written, before the file's decimal mark is known. */
enum NumberShape {
    /** 12, or 1 234 with a space or an apostrophe. */
    WHOLE,
    /** 12.5, or 1 234.5. */
    POINT,
    /** 12,5, or 1 234,5. */
    COMMA,
    /** 1.234: a decimal point, or a mark of thousands. */
    POINT_OR_THOUSANDS,
    /** 1,234. */
    COMMA_OR_THOUSANDS,
    /** 1,234.5 or 1,234,567. */
    GROUPED_FOR_POINT,
    /** 1.234,5 or 1.234.567. */
    GROUPED_FOR_COMMA,
    /** 12%, $12, (12) or '12. */
    DECORATED,
    INFINITE,
    /** Anything else, spellings of a gap included. */
    WORD;

    private static final int LONGEST = 400;

    /** Compiled only when a file has such cells. */
    private static final class Rare {
        static final Pattern SPACED = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:[ ']\\d{3})+([.,]\\d*)?");
        static final Pattern FOR_POINT = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:,\\d{3})+(?:\\.\\d*)?");
        // Three points and no comma would be a network address.
        static final Pattern FOR_COMMA = Pattern.compile("[-+]?[1-9]\\d{0,2}(?:(?:\\.\\d{3})+,\\d*|(?:\\.\\d{3}){2})");
        static final Pattern DECORATION = Pattern.compile("^['(<>=\"]+ ?|[)\"]$| ?[%\\p{Sc}] ?|-$");
    }

    /** Takes a cell without spaces round it. */
    static NumberShape of(String cell) {
        NumberShape plain = plain(cell);
        if (plain != WORD || cell.isEmpty() || cell.length() > LONGEST) {
            return plain;
        }
        char first = cell.charAt(0);
        return Character.isLetter(first) && first != 'i' && first != 'I' ? WORD : unusual(ascii(cell));
    }

    /** Whether a cell without spaces round it is a number under either decimal mark. */
    static boolean isNumber(String cell) {
        return of(cell).isNumber();
    }

    boolean isNumber() {
        return this != WORD && this != DECORATED && this != INFINITE;
    }

    /** Gives other scripts' digits, and typographic minus signs, spaces and apostrophes, their ASCII forms. */
    static String ascii(String cell) {
        char[] chars = cell.toCharArray();
        for (int i = 0; i < chars.length; i++) {
            chars[i] = switch (chars[i]) {
                case '\u2212', '\u2013', '\uff0d' -> '-';
                case '\u00a0', '\u2009', '\u202f' -> ' ';
                case '\u2019' -> '\'';
                case '\uff0e' -> '.';
                default ->
                    Character.isDigit(chars[i]) ? Character.forDigit(Character.digit(chars[i], 10), 10) : chars[i];
            };
        }
        return new String(chars);
    }

    private static NumberShape unusual(String cell) {
        NumberShape plain = plain(cell);
        if (plain != WORD) {
            return plain;
        }
        String unsigned = cell.substring(cell.startsWith("-") || cell.startsWith("+") ? 1 : 0);
        if (unsigned.equalsIgnoreCase("inf") || unsigned.equalsIgnoreCase("infinity") || unsigned.equals("\u221e")) {
            return INFINITE;
        }
        if (cell.chars().anyMatch(Character::isLetter)) {
            return WORD;
        }
        if (Rare.SPACED.matcher(cell).matches()) {
            return cell.contains(".") ? POINT : cell.contains(",") ? COMMA : WHOLE;
        }
        if (Rare.FOR_POINT.matcher(cell).matches()) {
            return GROUPED_FOR_POINT;
        }
        if (Rare.FOR_COMMA.matcher(cell).matches()) {
            return GROUPED_FOR_COMMA;
        }
        String bare = Rare.DECORATION.matcher(cell).replaceAll("");
        return bare.length() < cell.length() && of(bare) != WORD ? DECORATED : WORD;
    }

    private static NumberShape plain(String cell) {
        int length = cell.length();
        int start = afterSign(cell, 0);
        int mark = afterDigits(cell, start);
        boolean marked = cell.startsWith(".", mark) || cell.startsWith(",", mark);
        int end = marked ? afterDigits(cell, mark + 1) : mark;
        if (end - start <= (marked ? 1 : 0) || (end < length && !isExponent(cell, end))) {
            return WORD;
        }
        if (!marked) {
            return WHOLE;
        }
        boolean doubtful =
                end == length && end - mark == 4 && mark > start && mark - start <= 3 && cell.charAt(start) != '0';
        if (cell.charAt(mark) == '.') {
            return doubtful ? POINT_OR_THOUSANDS : POINT;
        }
        return doubtful ? COMMA_OR_THOUSANDS : COMMA;
    }

    private static boolean isExponent(String cell, int from) {
        int digits = afterSign(cell, from + 1);
        return (cell.charAt(from) | ' ') == 'e' && digits < cell.length() && afterDigits(cell, digits) == cell.length();
    }

    private static int afterSign(String cell, int from) {
        return cell.startsWith("-", from) || cell.startsWith("+", from) ? from + 1 : from;
    }

    private static int afterDigits(String cell, int from) {
        int end = from;
        while (end < cell.length() && cell.charAt(end) >= '0' && cell.charAt(end) <= '9') {
            end++;
        }
        return end;
    }
}
