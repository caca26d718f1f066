package org.truefactor.data;

import org.truefactor.option.Option;

/** The options that say how a table is read, the same for every method and in every host. */
public final class TableOptions {
    public static final Option<Boolean> KEEP_IDENTIFIERS = Option.flag(
            "keep-identifiers",
            false,
            "Analyse a column of whole numbers that rise strictly down the table. Otherwise it is taken for an identifier and left out.");

    private TableOptions() {}
}
