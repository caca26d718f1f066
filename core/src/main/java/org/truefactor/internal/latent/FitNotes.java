package org.truefactor.internal.latent;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.data.Weights;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/** Diagnostics that the methods of the probabilistic family share. */
public final class FitNotes {
    private FitNotes() {}

    /** What the dataset left out, which of its columns are constant, and how its gaps were used. */
    public static List<Diagnostic> of(Dataset data, String gapsUsed) {
        List<Diagnostic> notes = new ArrayList<>(data.notes());
        double[] variances = data.variances();
        int[] constant = data.schema().where(j -> variances[j] == 0);
        if (constant.length > 0) {
            notes.add(Diagnostic.note(
                            "constant-column",
                            "Constant, and so kept with loadings of 0: "
                                    + data.schema().listed(constant) + ".")
                    .withColumns(data.schema().select(constant).names()));
        }
        Weights weights = data.weights();
        if (weights.whole() && weights.sum() != weights.count()) {
            notes.add(Diagnostic.note(
                    "frequency-weights",
                    "The weights were taken as frequencies, so " + Words.count((double) weights.count(), "row")
                            + " of the table stand for " + Words.number(weights.sum()) + "."));
        }
        if (data.hasGaps()) {

            String share = Words.percent((double) data.gaps()
                    / (double) weights.count()
                    / data.schema().size());
            notes.add(Diagnostic.note(
                    "gaps",
                    "The table has " + Words.count((double) data.gaps(), "missing cell") + " (" + share + ") in "
                            + Words.count((double) data.incompleteRows(), "row") + ". " + gapsUsed));
        }
        return notes;
    }

    /** As {@link #of(Dataset, String)}, for a fit by the observed-data likelihood. */
    public static List<Diagnostic> of(Dataset data) {
        return of(data, "The fit uses every observed cell, and takes the gaps to be missing at random.");
    }

    /** A warning, unless EM converged. */
    public static List<Diagnostic> convergence(boolean converged) {
        return converged
                ? List.of()
                : List.of(Diagnostic.warning(
                                "not-converged",
                                "EM stopped before it converged. The model is probably larger than the table can settle: lower 'components'.")
                        .withOption("components"));
    }
}
