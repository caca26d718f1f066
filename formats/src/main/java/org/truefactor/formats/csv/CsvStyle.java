package org.truefactor.formats.csv;

import java.nio.charset.StandardCharsets;

/**
 * The conventions of delimited text that a file of results takes over from the input.
 *
 * @param marked whether it starts with a byte-order mark
 */
record CsvStyle(char separator, char decimal, boolean marked) {
    static final CsvStyle PLAIN = new CsvStyle(',', '.', false);

    /** The bytes with which such a file starts. */
    byte[] preamble() {
        return (marked ? "\ufeff" : "").getBytes(StandardCharsets.UTF_8);
    }
}
