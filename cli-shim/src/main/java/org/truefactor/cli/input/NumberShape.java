package org.truefactor.cli.input;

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
    static NumberShape of(char[] chars, int from, int to) {
        NumberShape plain = plain(chars, from, to);
        if (plain != WORD || from == to || to - from > LONGEST) {
            return plain;
        }
        char first = chars[from];
        return Character.isLetter(first) && first != 'i' && first != 'I'
                ? WORD
                : unusual(ascii(new String(chars, from, to - from)));
    }

    static NumberShape of(String cell) {
        return of(cell.toCharArray(), 0, cell.length());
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
        NumberShape plain = plain(cell.toCharArray(), 0, cell.length());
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

    private static NumberShape plain(char[] chars, int from, int to) {
        int start = afterSign(chars, from, to);
        int mark = afterDigits(chars, start, to);
        boolean marked = mark < to && (chars[mark] == '.' || chars[mark] == ',');
        int end = marked ? afterDigits(chars, mark + 1, to) : mark;
        if (end - start <= (marked ? 1 : 0) || (end < to && !isExponent(chars, end, to))) {
            return WORD;
        }
        if (!marked) {
            return WHOLE;
        }
        boolean doubtful = end == to && end - mark == 4 && mark > start && mark - start <= 3 && chars[start] != '0';
        if (chars[mark] == '.') {
            return doubtful ? POINT_OR_THOUSANDS : POINT;
        }
        return doubtful ? COMMA_OR_THOUSANDS : COMMA;
    }

    private static boolean isExponent(char[] chars, int from, int to) {
        int digits = afterSign(chars, from + 1, to);
        return (chars[from] == 'e' || chars[from] == 'E') && digits < to && afterDigits(chars, digits, to) == to;
    }

    private static int afterSign(char[] chars, int from, int to) {
        return from < to && (chars[from] == '-' || chars[from] == '+') ? from + 1 : from;
    }

    private static int afterDigits(char[] chars, int from, int to) {
        int end = from;
        while (end < to && chars[end] >= '0' && chars[end] <= '9') {
            end++;
        }
        return end;
    }
}
