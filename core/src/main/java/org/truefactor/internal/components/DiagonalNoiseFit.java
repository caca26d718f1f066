package org.truefactor.internal.components;

import org.truefactor.internal.data.Covariance;
import org.truefactor.internal.linalg.Eigen;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;
import org.truefactor.internal.optimize.Em;

/** The rival of PPCA in which each column has its own noise, fitted to a covariance closely enough to compare. */
final class DiagonalNoiseFit {
    private static final double LEAST_UNIQUENESS = 1e-6;
    private static final Em.Limits LIMITS = new Em.Limits(1e-2, 1e-3, 30);

    private final Covariance covariance;
    private final double[] standardizing;
    private final Covariance.Leading leading;
    private final int p;
    private final Em.Result result;

    /** Alternates the best loadings for the noise with an EM step for the noise, in the standardised metric. */
    DiagonalNoiseFit(Covariance covariance, int k, double[] firstLogUniquenesses) {
        this.covariance = covariance;
        standardizing = covariance.standardizing();
        leading = covariance.leading(k);
        p = standardizing.length;
        result = Em.run("Comparing the columns' noise", this::step, firstLogUniquenesses, LIMITS);
    }

    double[] logUniquenesses() {
        return result.parameters();
    }

    /** In the covariance's units. */
    double logLikelihood() {
        double logScales = Vectors.sum(Vectors.map(standardizing, Math::log));
        return covariance.n() * (result.objective() - p * Math.log(2 * Math.PI) / 2 + logScales);
    }

    LinearGaussian gaussian() {
        double[] uniquenesses = bounded(result.parameters());
        double[] noiseSd = Vectors.of(p, j -> Math.sqrt(uniquenesses[j]) / standardizing[j]);
        double[][] whitened = whitened(uniquenesses).loadings(p, value -> value - 1);
        return new LinearGaussian(covariance.means(), Matrices.scaleRows(whitened, noiseSd), noiseSd);
    }

    private Em.Step step(double[] logs) {
        double[] noise = bounded(logs);
        Eigen eigen = whitened(noise);
        double[][] loadings = eigen.loadings(p, value -> value - 1);
        double deviance = Vectors.sum(Vectors.map(noise, value -> Math.log(value) + 1 / value))
                + Vectors.sum(Vectors.map(eigen.values(), value -> value > 1 ? Math.log(value) + 1 - value : 0));
        return new Em.Step(
                -deviance / 2,
                Vectors.of(
                        p,
                        j -> Math.log(
                                Math.max(LEAST_UNIQUENESS, 1 - noise[j] * Vectors.dot(loadings[j], loadings[j])))));
    }

    private Eigen whitened(double[] noise) {
        return leading.of(Vectors.of(p, j -> standardizing[j] / Math.sqrt(noise[j])), 1e-5);
    }

    private static double[] bounded(double[] logs) {
        return Vectors.map(logs, log -> Math.max(LEAST_UNIQUENESS, Math.min(1, Math.exp(log))));
    }
}
