package org.truefactor.internal.structure;

import java.util.List;
import java.util.Set;

/**
 * One group's parameter table. The items are numbered from 0, the constant 1 follows them, and then come the factors.
 * A factor has paths only to items and to factors before it.
 *
 * @param totalVariance the items whose variance cell is their total variance, so that the residual variance is what
 *     the factors leave of it: the delta parameterisation of ordinal items
 */
public record Structure(int items, int factors, List<Parameter> parameters, Set<Integer> totalVariance) {
    public int constant() {
        return items;
    }

    /** The number of a factor among the variables. */
    public int factor(int f) {
        return items + 1 + f;
    }

    public int variables() {
        return items + 1 + factors;
    }

    public List<Parameter> free() {
        return parameters.stream().filter(Parameter::free).toList();
    }

    public Structure with(List<Parameter> others) {
        return new Structure(items, factors, others, totalVariance);
    }
}
