package org.truefactor.cli.input;

import java.util.BitSet;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.truefactor.data.Schema;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * How a source's cells become rows of numbers.
 *
 * @param positions where each of the schema's columns stands in the file
 * @param weight the position of the weights, or -1
 * @param watched columns that were left out on the evidence of the first rows alone
 * @param remedy what to do about a label that the schema lacks
 */
record Plan(Schema schema, int[] positions, int weight, BitSet watched, String remedy, List<Diagnostic> notes) {
    /** Finds a model's variables by name. */
    static Plan of(Schema variables, Source source) {
        List<String> present = source.fields().stream().map(Field::name).toList();
        Names names = new Names(present);
        int[] positions = variables.names().stream().mapToInt(names::find).toArray();
        Set<Integer> taken = new HashSet<>();
        int[] absent = variables.where(j -> positions[j] < 0 || !taken.add(positions[j]));
        if (absent.length > 0) {
            throw new Refusal("The model needs " + variables.listed(absent)
                    + ", which the table lacks. Its columns are " + Words.list(present) + ".");
        }
        return new Plan(
                variables, positions, -1, new BitSet(), "Correct it, or mark it as missing with --na.", List.of());
    }
}
