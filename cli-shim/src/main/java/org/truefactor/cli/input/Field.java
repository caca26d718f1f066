package org.truefactor.cli.input;

import java.util.List;

/**
 * A column as the file has it.
 *
 * @param name what options and messages call it
 * @param heading its cell in the header, which may be empty
 * @param numbers how many of the surveyed cells were numbers
 * @param words how many were other text
 * @param levels the labels that the file declares for it
 */
record Field(String name, String heading, Type type, long numbers, long words, List<String> levels) {
    /** What the column holds. */
    enum Type {
        /** Numbers, or nothing so far. */
        NUMBERS,
        TEXT,
        /** Labels that the file declares, in order. */
        DECLARED,
        /** The first column, without a name. */
        ROW_LABELS,
        /** Numbers in another column without a name. */
        UNNAMED,
        /** No name and no value, as a trailing separator leaves. */
        BLANK
    }
}
