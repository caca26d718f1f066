package org.truefactor.data;

import java.util.List;
import java.util.Optional;
import org.truefactor.text.Diagnostic;

/**
 * What a method would analyse in a {@link RawTable}, and why it would leave out the rest. A dialog shows this before
 * any fit.
 *
 * @param variables the columns that would be analysed; none if the table would be refused
 * @param positions where each of them stands in the raw table
 * @param notes what would be left out or assumed; a refusal is one warning with the code {@code refusal}
 */
public record Preview(Schema variables, List<Integer> positions, List<Diagnostic> notes) {
    /** Copies the lists. */
    public Preview {
        positions = List.copyOf(positions);
        notes = List.copyOf(notes);
    }

    /** The last note on a column, which for one that is left out says why. It takes one of {@link RawTable#names()}. */
    public Optional<Diagnostic> reason(String column) {
        return notes.stream().filter(note -> note.columns().contains(column)).reduce((first, last) -> last);
    }
}
