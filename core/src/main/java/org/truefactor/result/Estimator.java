package org.truefactor.result;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Column;
import org.truefactor.data.ColumnChoice;
import org.truefactor.data.Input;
import org.truefactor.data.Preview;
import org.truefactor.data.RawTable;
import org.truefactor.data.TableOptions;
import org.truefactor.data.TableUse;
import org.truefactor.internal.screen.Intake;
import org.truefactor.model.Model;
import org.truefactor.option.Settings;

/** A method with its settings. Immutable: each {@code with} gives a changed copy. */
public interface Estimator<M extends Model> extends TableUse {
    /** Takes settings that were derived from {@link #settings()}. */
    Estimator<M> with(Settings settings);

    /** Fits the model. Throws a {@code Refusal} for input or settings that cannot give a sound result. */
    Analysis<M> analyse(Input input);

    /** Fits the model alone, and computes no statistic. Refuses as {@link #analyse} does. */
    default M fit(Input input) {
        return analyse(input).model();
    }

    /** Fits the model to a host's table, whose columns core types, selects and codes. */
    default Analysis<M> analyse(RawTable table, ColumnChoice choice) {
        return Intake.read(table, choice, this, this::analyse);
    }

    /** Says what {@link #analyse(RawTable, ColumnChoice)} would analyse. It reads the rows, but fits and refuses nothing. */
    default Preview preview(RawTable table, ColumnChoice choice) {
        return Intake.preview(table, choice, this);
    }

    /** The same method for rows that were screened already, such as a fold or a resample. */
    default Estimator<M> screened() {
        return with(TableOptions.screened(settings()));
    }

    /** The columns of the fitted model's usual output, where the settings alone fix them. */
    default Optional<List<Column>> plannedColumns() {
        return Optional.empty();
    }
}
