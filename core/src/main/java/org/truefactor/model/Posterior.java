package org.truefactor.model;

/** The normal distribution of a {@link LatentGaussian}'s z, given the observed cells of the row last passed to it. */
public interface Posterior {
    /** Conditions on a row of p values, NaN for a gap, and returns this object. A row of gaps gives the prior. */
    Posterior given(double[] row);

    /** G W' Psi^-1 (x - mean), over the observed cells. */
    double[] mean();

    /** G, the inverse of I + W' Psi^-1 W over the observed cells. */
    double[][] covariance();

    /** The log-density of the observed cells; 0 if there is none. */
    double logDensity();
}
