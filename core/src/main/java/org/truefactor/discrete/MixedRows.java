package org.truefactor.discrete;

import java.util.Arrays;
import java.util.List;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.Rows;
import org.truefactor.internal.latent.FitNotes;
import org.truefactor.internal.latent.Scaling;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.OneHotCoding;
import org.truefactor.internal.screen.Screening;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A table of nominal, ordinal and numeric columns, read and checked.
 *
 * @param rows with the numeric columns standardised
 * @param scaling from the coordinates of the layout back to the data's units
 */
record MixedRows(OneHotCoding layout, Rows rows, Scaling scaling, List<Diagnostic> notes) {
    private static final int MOST_LEVELS = 1000;

    static MixedRows of(Input input, Settings settings) {
        Dataset data = Screening.mixed(input.rowsFor("Latent discrete analysis"), settings);
        Rows rows = data.rows();
        OneHotCoding layout = new OneHotCoding(data.schema());
        int[] crowded = data.schema().where(j -> layout.end(j) - layout.start(j) > MOST_LEVELS);
        if (crowded.length > 0) {
            Column column = data.schema().column(crowded[0]);
            throw Refusal.ofColumn(
                    column.name(),
                    "The column " + column.name() + " has " + column.levels().size() + " levels; the limit is "
                            + MOST_LEVELS + ". Leave it out, or merge its rare levels.");
        }
        Arrays.stream(rows.values()).forEach(layout::check);
        Scaling numeric = Scaling.of(data, true);
        double[] centres = Vectors.of(data.schema().size(), j -> layout.hasLevels(j) ? 0 : numeric.centres()[j]);
        double[] factors = Vectors.of(data.schema().size(), j -> layout.hasLevels(j) ? 1 : 1 / numeric.analysed()[j]);
        return new MixedRows(
                layout,
                rows.standardized(centres, factors),
                new Scaling(layout.spread(j -> centres[j], 0), layout.spread(j -> numeric.analysed()[j], 1), 1),
                FitNotes.of(data));
    }
}
