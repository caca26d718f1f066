package org.truefactor.cli.input;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;

/**
 * What the user has said about how a file is written. Whatever is empty is detected.
 *
 * @param skip lines above the header
 * @param labelRows rows between the header and the data
 * @param missing further codes for a gap
 * @param levels each list is the order of some labelled answers
 */
public record Syntax(
        Charset encoding,
        Optional<String> sheet,
        Optional<Character> separator,
        Optional<Character> decimal,
        Optional<Boolean> header,
        Optional<Integer> skip,
        Optional<Integer> labelRows,
        List<String> missing,
        List<List<String>> levels) {

    /** What may be assumed of a second file, such as a table of loadings. */
    public Syntax encodingOnly() {
        return new Syntax(
                encoding,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of());
    }
}
