package org.truefactor.model;

/** The form of a Gaussian model's noise. */
public enum Noise {
    /** One variance for all variables, as in PPCA. */
    ISOTROPIC,
    /** Each variable its own variance, as in factor analysis. */
    DIAGONAL,
    /** The method chooses one of the two. It counts as diagonal below. */
    AUTO;

    /** The free parameters of one Gaussian with p variables and k dimensions, its mean included. */
    public double parameters(int p, int k) {
        double covariance = (double) p * k - k * (k - 1.0) / 2 + (this == ISOTROPIC ? 1 : p);
        return p + Math.min(covariance, p * (p + 1.0) / 2);
    }

    /** The most dimensions that the covariances of p variables can identify. */
    public int identified(int p) {
        return this == ISOTROPIC ? p - 1 : (int) Math.floor((2.0 * p + 1 - Math.sqrt(8.0 * p + 1)) / 2);
    }

    /** Schwarz's criterion: smaller is better. */
    public static double bic(double logLikelihood, double parameters, double n) {
        return parameters * Math.log(n) - 2 * logLikelihood;
    }
}
