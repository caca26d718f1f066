package org.truefactor.cli.input;

import java.util.List;
import org.truefactor.text.Diagnostic;

/** An open table of any format: its columns, and its data rows in runs that threads can read at once. */
interface Source {
    /** Consecutive rows. */
    @FunctionalInterface
    interface Run {
        void read(Cells cells);
    }

    /**
     * The widths that a row may have.
     *
     * @param usual the cells of most rows
     * @param named the cells up to the last column in use
     * @param mayBeShort whether rows end at their last value, as a sheet's do
     * @param mayTrail whether further empty cells are harmless
     */
    record Shape(int usual, int named, boolean mayBeShort, boolean mayTrail) {}

    List<Field> fields();

    Shape shape();

    Notation notation();

    /** Whether the fields and the notation come from the whole file. If not, reading must confirm them. */
    boolean certain();

    List<Diagnostic> notes();

    /** How to write a file that opens wherever this one does. */
    Style style();

    /** Runs of about this many bytes, which may throw {@link Misjudged} unless the source is certain. */
    List<Run> runs(int bytes);

    /** Runs that never throw {@link Misjudged} for their cuts, at the price of a quick pass over the bytes. */
    List<Run> safeRuns(int bytes);
}
