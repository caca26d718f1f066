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
        String guarded = SpreadsheetText.guarded(text);
        boolean plain = guarded.indexOf(separator) < 0
                && text.indexOf('"') < 0
                && text.indexOf('\n') < 0
                && text.indexOf('\r') < 0;
        return plain ? guarded : '"' + guarded.replace("\"", "\"\"") + '"';
    }
}
