package org.truefactor.data;

import java.util.List;
import org.truefactor.text.Diagnostic;

/** What a method is fitted to: rows, or moments such as a correlation matrix. */
public sealed interface Input permits Table, Moments {
    Schema schema();

    /** What the reader skipped or assumed. It is asked after reading, and heads the model's diagnostics. */
    default List<Diagnostic> notes() {
        return List.of();
    }
}
