package org.truefactor.internal.model;

import org.truefactor.model.Noise;

/** The size of a Gaussian, or of a mixture of them, and its log-likelihood on n rows. */
public record Likelihood(int groups, int dimensions, double parameters, double logLikelihood, double n) {
    public static Likelihood of(GaussianMixture mixture, Noise noise, double logLikelihood, double n) {
        int groups = mixture.parts().size();
        LinearGaussian first = mixture.parts().get(0);
        double each = noise.parameters(first.variables(), first.dimensions());
        return new Likelihood(groups, first.dimensions(), groups * (1 + each) - 1, logLikelihood, n);
    }

    /** The same fit in other units, given the log of their Jacobian. */
    public Likelihood plus(double logJacobian) {
        return new Likelihood(groups, dimensions, parameters, logLikelihood + logJacobian, n);
    }

    public double bic() {
        return Noise.bic(logLikelihood, parameters, n);
    }
}
