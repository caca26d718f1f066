package org.truefactor.internal.describe;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.truefactor.result.Block;
import org.truefactor.result.Section;
import org.truefactor.run.Refusal;
import org.truefactor.text.Fields;

/** Collects the reasons why statistics are absent from a report. */
public final class Omissions {
    private final Set<String> reasons = new LinkedHashSet<>();

    /** The statistic, or empty if it is not valid for the fit. */
    public <T> Optional<T> ifValid(Supplier<T> statistic) {
        try {
            return Optional.of(statistic.get());
        } catch (Refusal refusal) {
            if (refusal.code() != Refusal.Code.NOT_ESTIMABLE) {
                throw refusal;
            }
            add(refusal.getMessage());
            return Optional.empty();
        }
    }

    public void add(String reason) {
        reasons.add(reason);
    }

    /** Adds them to a report, as a section and as the result's key {@code omitted}. */
    public void addTo(List<Section> sections, Fields.Builder result) {
        if (!reasons.isEmpty()) {
            sections.add(new Section(
                    "Not computed", reasons.stream().<Block>map(Block.Note::new).toList()));
            result.put("omitted", List.copyOf(reasons));
        }
    }
}
