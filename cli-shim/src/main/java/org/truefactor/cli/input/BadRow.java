package org.truefactor.cli.input;

import org.truefactor.run.Refusal;

/** A fault in the row just read. The reader, which knows the place, turns it into a refusal. */
final class BadRow extends RuntimeException {
    private static final long serialVersionUID = 1L;

    /** Takes words that follow "On line 5 of data.csv, ". */
    BadRow(String fault) {
        super(fault, null, false, false);
    }

    Refusal at(String place, String file) {
        return new Refusal("On " + place + " of " + file + ", " + getMessage());
    }

    /** Shows a cell in a message: quoted, short and without control characters. */
    static String shown(String cell) {
        StringBuilder shown = new StringBuilder("\"");
        cell.codePoints().limit(60).forEach(c -> shown.appendCodePoint(Character.isISOControl(c) ? ' ' : c));
        return shown.append(cell.codePointCount(0, cell.length()) > 60 ? "...\"" : "\"")
                .toString();
    }
}
