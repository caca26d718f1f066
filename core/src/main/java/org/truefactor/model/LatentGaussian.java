package org.truefactor.model;

/**
 * The density of x = W z + mean + e, with z standard normal and e independent normal noise of positive variance: so x is
 * N(mean, W W' + Psi). Immutable; every array is a fresh copy.
 */
public interface LatentGaussian {
    /** The number of variables, p. */
    int variables();

    /** The length of z, k, which may be 0. */
    int dimensions();

    /** The mean of x. */
    double[] mean();

    /** W, as p rows of k. */
    double[][] loadings();

    /** The standard deviation of each variable's noise: the roots of Psi's diagonal. */
    double[] noiseSd();

    /** W W' + Psi, which is p by p. */
    double[][] covariance();

    /** Conditions on one row after another. Each thread needs its own. */
    Posterior posterior();
}
