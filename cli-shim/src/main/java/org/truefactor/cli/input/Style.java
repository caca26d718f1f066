package org.truefactor.cli.input;

import java.nio.charset.StandardCharsets;

/**
 * The conventions of delimited text that a file of results takes over from the input.
 *
 * @param marked whether it starts with a byte-order mark
 */
public record Style(char separator, char decimal, boolean marked) {
    public static final Style PLAIN = new Style(',', '.', false);

    /** The bytes with which such a file starts. */
    public byte[] preamble() {
        return (marked ? "\ufeff" : "").getBytes(StandardCharsets.UTF_8);
    }
}
