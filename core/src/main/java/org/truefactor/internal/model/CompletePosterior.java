package org.truefactor.internal.model;

import org.truefactor.internal.linalg.Matrices;

/**
 * What the posteriors of all complete rows share. With L L' the precision, a row's residuals r give y = B r for
 * B = inverse(L) A'. Then y'y is the share of r'r that z explains, and the mean of z is inverse(L') y. Immutable.
 */
final class CompletePosterior {
    final Precision precision;

    /** B, as k rows of p. */
    final double[][] projection;

    CompletePosterior(LinearGaussian model) {
        precision = new Precision(model);
        precision.factor(new GapPattern(model.variables()));
        // Inverting now leaves nothing for the threads that share this to write.
        precision.covariance();
        double[][] solved = Matrices.copy(model.whitened);
        for (double[] row : solved) {
            precision.solver().forward(row);
        }
        projection = Matrices.transpose(solved);
    }

    /** The matrix that turns y into the mean of z. */
    double[][] toMean() {
        double[][] columns = Matrices.identity(projection.length);
        for (double[] column : columns) {
            precision.solver().backward(column);
        }
        return Matrices.transpose(columns);
    }
}
