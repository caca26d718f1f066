package org.truefactor.cli.input;

/**
 * The head of a file gave a wrong idea of the rest: of a column's kind, of the decimal mark, or of where rows end.
 * {@link DataFile} then surveys the whole file and starts again.
 */
final class Misjudged extends RuntimeException {
    private static final long serialVersionUID = 1L;

    Misjudged() {
        super(null, null, false, false);
    }
}
