package org.truefactor.result;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Column;
import org.truefactor.data.Input;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;

/** A method with its settings. Immutable: each {@code with} gives a changed copy. */
public interface Estimator<M extends Model> {
    /** The options, with their values. */
    Settings settings();

    /** Takes settings that were derived from {@link #settings()}. */
    Estimator<M> with(Settings settings);

    /** Fits the model. Throws a {@code Refusal} for input or settings that cannot give a sound result. */
    Analysis<M> analyse(Input input);

    /** Fits the model alone, and computes no statistic. Refuses as {@link #analyse} does. */
    default M fit(Input input) {
        return analyse(input).model();
    }

    /** Whether nominal columns take part. Otherwise an adapter need not list their levels. */
    default boolean readsNominal() {
        return false;
    }

    /** The columns of the fitted model's usual output, where the settings alone fix them. */
    default Optional<List<Column>> plannedColumns() {
        return Optional.empty();
    }
}
