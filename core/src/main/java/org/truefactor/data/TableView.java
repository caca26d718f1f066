package org.truefactor.data;

import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import org.truefactor.text.Diagnostic;

/** A table that is put together from its pieces. */
record TableView(Schema schema, List<Part> parts, Supplier<List<Diagnostic>> laterNotes, Optional<RawTable> source)
        implements Table {
    @Override
    public List<Diagnostic> notes() {
        return laterNotes.get();
    }
}
