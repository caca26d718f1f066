package org.truefactor.components;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.truefactor.data.Column;
import org.truefactor.internal.model.GaussianOutputs;
import org.truefactor.model.Model;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.result.Estimator;

/**
 * What the estimators with a number of components share. Each {@code with} gives a changed copy.
 *
 * @param <E> the estimator's own class
 */
public abstract class ComponentEstimator<E extends ComponentEstimator<E, M>, M extends Model> implements Estimator<M> {
    private final Settings settings;
    private final Function<Settings, E> constructor;

    /** Takes settings that declare the option 'components'. */
    protected ComponentEstimator(Settings settings, Function<Settings, E> constructor) {
        this.settings = settings;
        this.constructor = constructor;
    }

    @Override
    public Settings settings() {
        return settings;
    }

    @Override
    public E with(Settings changed) {
        return constructor.apply(changed);
    }

    /** Sets one option. Refuses one that the method lacks, or a value out of its range. */
    public <T> E with(Option<T> option, T value) {
        return with(settings.with(option, value));
    }

    /** Sets the number of components, which is otherwise chosen from the data. */
    public E withComponents(int count) {
        return with(settings.with("components", Integer.toString(count)));
    }

    @Override
    public Optional<List<Column>> plannedColumns() {
        return settings.find(Ppca.COMPONENTS).map(GaussianOutputs::components);
    }
}
