package org.truefactor.weka;

import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import org.truefactor.result.Analysis;
import org.truefactor.text.Diagnostic;

/**
 * News of a filter's first batch. Weka gives a filter no way to speak to its user, so the Explorer's tab listens here,
 * and shows the warnings and the report of the filter whose output then reaches Preprocess.
 *
 * @param relation the name of the filter's output
 * @param analysis null where the model came from a file
 * @param diagnostics the model's and the filter's own
 */
public record FilterEvent(
        String relation,
        weka.core.Instances input,
        @Nullable Analysis<?> analysis,
        List<Diagnostic> diagnostics) {
    private static final Set<Consumer<FilterEvent>> LISTENERS =
            Collections.synchronizedSet(Collections.newSetFromMap(new WeakHashMap<>()));

    /** The listener is called on the filter's thread, for as long as its owner holds it. */
    public static void listen(Consumer<FilterEvent> listener) {
        LISTENERS.add(listener);
    }

    void announce() {
        LISTENERS.forEach(listener -> listener.accept(this));
    }
}
