package org.truefactor.internal.structure;

import java.util.List;
import java.util.Optional;
import org.truefactor.data.Weights;

/**
 * How far one group's data lie from implied moments, as half a chi-square. Vectors and matrices have one place for each
 * of the cells that are asked for.
 */
public sealed interface Discrepancy permits NormalLikelihood, WeightedSquares {
    /** The value, which is NaN where it is not defined, and its gradient. */
    record Slope(double value, double[] gradient) {}

    Slope slope(Implied implied, List<Parameter> cells);

    /** The expected second derivatives, were there no gaps: cheap, and good enough to steer by. */
    double[][] steering(Implied implied, List<Parameter> rows, List<Parameter> columns);

    /** The expected second derivatives. */
    default double[][] expectedInformation(Implied implied, List<Parameter> rows, List<Parameter> columns) {
        return steering(implied, rows, columns);
    }

    /** The second derivatives that the standard errors invert. */
    default double[][] information(Implied implied, List<Parameter> cells) {
        return expectedInformation(implied, cells, cells);
    }

    /** The covariance of the gradient, the middle of the sandwich; empty where it is taken to be the information. */
    Optional<double[][]> gradientCovariance(Implied implied, List<Parameter> cells);

    /** The rows' weights. */
    Weights weights();

    /** The sample size. */
    default double n() {
        return weights().n();
    }
}
