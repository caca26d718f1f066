package org.truefactor.formats.csv;

import java.nio.charset.Charset;
import java.util.List;
import java.util.Optional;
import org.truefactor.internal.screen.CellText;

/**
 * What the user has said about how a file is written. Whatever is empty is detected.
 *
 * @param skip lines above the header
 * @param labelRows rows between the header and the data
 * @param transpose whether the columns are the samples
 * @param missing further codes for a gap
 * @param answers labels that stand in the data, and so are no names
 */
public record FileSyntax(
        Optional<Charset> encoding,
        Optional<String> sheet,
        Optional<Character> separator,
        Optional<Character> decimal,
        Optional<Boolean> header,
        Optional<Integer> skip,
        Optional<Integer> labelRows,
        Optional<Boolean> transpose,
        List<String> missing,
        List<String> answers) {

    /** Leaves everything but the encoding to detection. */
    public static FileSyntax of(Optional<Charset> encoding) {
        return new FileSyntax(
                encoding,
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                Optional.empty(),
                List.of(),
                List.of());
    }

    /** The syntax of a transposed copy, which has a header and nothing above it. */
    public FileSyntax ofTransposed(Dialect source) {
        return new FileSyntax(
                encoding,
                Optional.empty(),
                Optional.of(source.file().separator()),
                decimal,
                Optional.of(true),
                Optional.of(0),
                Optional.empty(),
                transpose,
                missing,
                answers);
    }

    /** Whether a character can stand between cells. */
    public static boolean canSeparate(char c) {
        return c == '\t' || (c >= ' ' && c <= '~' && c != '"' && !Character.isLetterOrDigit(c));
    }

    boolean isGap(String cell) {
        return CellText.isGap(cell) || missing.contains(cell);
    }
}
