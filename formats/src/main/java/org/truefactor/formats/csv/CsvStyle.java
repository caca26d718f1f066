package org.truefactor.formats.csv;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Locale;
import java.util.function.IntFunction;
import org.truefactor.internal.text.SpreadsheetText;

/**
 * The conventions of delimited text that a file of results takes over from the input.
 *
 * @param marked whether it starts with a byte-order mark
 */
record CsvStyle(char separator, char decimal, boolean marked) {
    static final CsvStyle PLAIN = new CsvStyle(',', '.', false);

    /** Semicolons are kept, since they go with a locale. Tabs are kept unless the file's name promises commas. */
    CsvStyle forFile(String name) {
        String lower = name.toLowerCase(Locale.ROOT);
        char suited = lower.endsWith(".csv") && separator != ';' ? ',' : separator;
        return new CsvStyle(lower.endsWith(".tsv") ? '\t' : suited, decimal, marked && !name.isEmpty());
    }

    byte[] cells(int count, IntFunction<String> text) {
        StringBuilder row = new StringBuilder();
        for (int j = 0; j < count; j++) {
            row.append(cell(text.apply(j))).append(separator);
        }
        return row.substring(0, row.length() - 1).getBytes(UTF_8);
    }

    String cell(String text) {
        return quoted(SpreadsheetText.guarded(text));
    }

    /** Quotes a semicolon too, which parts the lists in an option's text. */
    String quoted(String text) {
        for (int i = 0; i < text.length(); i++) {
            char c = text.charAt(i);
            if (c == separator || c == '"' || c == '\n' || c == '\r' || c == ';') {
                return '"' + text.replace("\"", "\"\"") + '"';
            }
        }
        return text;
    }
}
