package org.truefactor.knime.adapter;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.truefactor.model.Model;

/**
 * What a dialog knows besides the node's settings.
 *
 * @param columns those of the input table that can be read; none while it is not connected
 * @param model the input's model, once it is fitted
 * @param release the 9 of KNIME 5.9
 */
public record DialogContext(List<Choice> columns, Optional<Model> model, int release) {
    /** An entry of one of KNIME's lists, under the names that its page reads. */
    public record Choice(String id, String text, @Nullable Choice type) {
        static Choice of(String text) {
            return new Choice(text, text.isEmpty() ? "None" : text, null);
        }
    }
}
