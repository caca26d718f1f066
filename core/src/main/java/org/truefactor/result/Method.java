package org.truefactor.result;

import java.util.List;
import java.util.function.BiFunction;
import org.truefactor.model.Model;
import org.truefactor.model.ModelInfo;
import org.truefactor.text.Fields;

/**
 * Describes one method to the adapters.
 *
 * @param key the command's name, and the {@code method} of results and model files
 * @param summary two sentences: what it is, and how it differs from the others
 * @param reader rebuilds a model from its {@code parameters()}, checking them
 */
public record Method<M extends Model>(
        String key,
        String title,
        String summary,
        List<Reference> references,
        Estimator<M> defaults,
        BiFunction<ModelInfo, Fields, M> reader) {

    /** A published source. Authors are joined by "and", as in BibTeX. */
    public record Reference(String authors, int year, String title, String source) {}
}
