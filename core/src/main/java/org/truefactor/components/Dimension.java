package org.truefactor.components;

import java.util.List;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.text.Words;
import org.truefactor.result.Chart;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A number of components, and how it came about.
 *
 * @param how ends the sentence "The number was ..."
 * @param charts the curve on which it was chosen
 */
public record Dimension(int count, String how, List<Diagnostic> notes, List<Chart> charts) {
    public static Dimension given(int count) {
        return new Dimension(count, "set by the user", List.of(), List.of());
    }

    /** PPCA's default choice for a table, which may have gaps. */
    public static Dimension byEvidence(Dataset data, boolean standardize, long seed) {
        return new DimensionSearch(data, standardize, seed).by(Criterion.EVIDENCE);
    }

    /** A chart of one score against the number of components. */
    public static Chart curve(String title, String caption, Chart.Series series) {
        return new Chart.Lines(title, caption, "Components", series.name(), List.of(series));
    }

    /** Refuses a number of components that a table of this shape cannot carry. */
    public static void requireAtMost(int most, int asked) {
        if (asked > Math.max(0, most)) {
            throw new Refusal("With " + Words.count(asked, "component")
                    + " this table leaves no noise to estimate. Set 'components' to " + Math.max(0, most)
                    + ", the largest number that works, or fewer.");
        }
    }
}
