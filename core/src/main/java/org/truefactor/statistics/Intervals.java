package org.truefactor.statistics;

import org.truefactor.internal.linalg.Matrices;

/** For each cell of a matrix of estimates, its standard error and its 95% limits. */
public record Intervals(double[][] errors, double[][] lower, double[][] upper) {
    @Override
    public double[][] errors() {
        return Matrices.copy(errors);
    }

    @Override
    public double[][] lower() {
        return Matrices.copy(lower);
    }

    @Override
    public double[][] upper() {
        return Matrices.copy(upper);
    }
}
