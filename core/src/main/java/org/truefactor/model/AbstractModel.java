package org.truefactor.model;

import java.util.List;

/** Holds what every model says of itself, and refuses the outputs that it lacks. */
public abstract class AbstractModel implements Model {
    private final ModelInfo info;
    private final int dimensions;
    private final List<Output> outputs;

    /** Takes the outputs with the usual one first. */
    protected AbstractModel(ModelInfo info, int dimensions, List<Output> outputs) {
        this.info = info;
        this.dimensions = dimensions;
        this.outputs = List.copyOf(outputs);
    }

    @Override
    public final ModelInfo info() {
        return info;
    }

    @Override
    public final int dimensions() {
        return dimensions;
    }

    @Override
    public final List<Output> outputs() {
        return outputs;
    }

    @Override
    public final Transform transform(Output output) {
        if (!outputs.contains(output)) {
            throw lacks(output);
        }
        return compute(output);
    }

    /** Computes one of the model's outputs. */
    protected abstract Transform compute(Output output);
}
