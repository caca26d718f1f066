package org.truefactor.data;

import java.util.List;
import java.util.Optional;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/** What a method is fitted to: rows, or moments such as a correlation matrix. */
public sealed interface Input permits Table, Moments {
    Schema schema();

    /** The host's table that the rows were coded from, row for row; empty if a program made them. */
    default Optional<RawTable> source() {
        return Optional.empty();
    }

    /** What reports call the data; empty if it has no name. */
    default String name() {
        return source().map(RawTable::name).orElse("");
    }

    /** Keeps the columns at these positions. */
    Input select(int[] columns);

    /** The same input with further notes. */
    Input withNotes(List<Diagnostic> more);

    /** The rows, for a method that cannot do without them. Its name starts the refusal. */
    default Table rowsFor(String method) {
        if (this instanceof Table table) {
            return table;
        }
        throw new Refusal(
                Refusal.Code.NEEDS_ROWS,
                method + " needs the rows themselves; a correlation or covariance matrix is not enough.");
    }

    /** What the reader skipped or assumed. It is asked after reading, and heads the model's diagnostics. */
    default List<Diagnostic> notes() {
        return List.of();
    }
}
