package org.truefactor.data;

import java.util.List;
import java.util.function.Predicate;
import org.truefactor.text.Diagnostic;

/**
 * A table as a file or a host has it. Core alone decides which of its columns are analysed and how they are coded, so
 * the same cells give the same result everywhere. It can be read any number of times.
 */
public interface RawTable {
    List<RawColumn> columns();

    /**
     * Cuts the rows into consecutive runs, as {@link Table#parts()} does.
     *
     * @param wanted the positions of the columns that will be looked at, rising; other cells need not be filled
     */
    List<Part> parts(int[] wanted);

    /** A run of consecutive rows. */
    @FunctionalInterface
    interface Part {
        /** Offers each row in order, until the reader returns false. */
        void read(Predicate<RawRow> reader);
    }

    /** What the file's reader skipped or assumed. It is asked after reading. */
    default List<Diagnostic> notes() {
        return List.of();
    }
}
