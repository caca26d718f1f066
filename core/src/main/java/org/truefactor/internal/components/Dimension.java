package org.truefactor.internal.components;

import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import org.truefactor.components.Ppca;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * A number of components, and how it came about.
 *
 * @param scores the rule's own score for each number that it tried
 */
public record Dimension(int count, Rule rule, SortedMap<Integer, Double> scores, List<Diagnostic> notes) {
    /** What decided the number. */
    public enum Rule {
        GIVEN,
        EVIDENCE,
        VARIATIONAL_EVIDENCE,
        LIMITED_EVIDENCE,
        PARALLEL_ANALYSIS,
        RELEVANCE,
        BIC,
        HELD_OUT_ROWS,
        HELD_OUT_CELLS
    }

    public Dimension(int count, Rule rule, SortedMap<Integer, Double> scores) {
        this(count, rule, scores, List.of());
    }

    public static Dimension given(int count) {
        return new Dimension(count, Rule.GIVEN, new TreeMap<>());
    }

    /** Refuses a number of components that a table of this shape cannot carry. */
    public static void requireAtMost(int most, int asked) {
        if (asked > Math.max(0, most)) {
            throw new Refusal(
                            Refusal.Code.NOT_IDENTIFIED,
                            "With " + Words.count(asked, "component")
                                    + " this table leaves no noise to estimate. Set 'components' to "
                                    + Math.max(0, most)
                                    + ", the largest number that works, or fewer.")
                    .withOption(Ppca.COMPONENTS.name());
        }
    }
}
