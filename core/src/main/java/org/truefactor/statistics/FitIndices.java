package org.truefactor.statistics;

import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedGamma;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.truefactor.internal.correlate.Normal;

/**
 * The test of a model against any covariance, and the indices that follow from it. An index that needs degrees of
 * freedom is NaN without them.
 *
 * @param nullChiSquare the same test of independent variables: Bartlett's test of sphericity
 * @param multiplierRatio the multiplier of chi-square over that of the null chi-square
 * @param size the sample size in RMSEA: n - 1, or n under full information
 */
public record FitIndices(
        double chiSquare,
        double df,
        double nullChiSquare,
        double nullDf,
        double multiplierRatio,
        double size,
        double n) {
    /** The degrees of freedom of k exploratory factors of p variables: ((p - k)^2 - p - k) / 2. */
    public static double degreesOfFreedom(int p, int k) {
        return (((double) p - k) * (p - k) - p - k) / 2;
    }

    /** The chance of so large a chi-square if the model is true. */
    public double pValue() {
        return df > 0 ? RegularizedGamma.Q.value(df / 2, chiSquare / 2) : Double.NaN;
    }

    public double nullPValue() {
        return nullDf > 0 ? RegularizedGamma.Q.value(nullDf / 2, Math.max(0, nullChiSquare) / 2) : Double.NaN;
    }

    /** The root of max(0, chi-square - df) / (df size). */
    public double rmsea() {
        return rmsea(Math.max(0, chiSquare - df));
    }

    /** A limit of RMSEA's 90% interval: share is 0.95 for the lower and 0.05 for the upper (Browne and Cudeck 1993). */
    public double rmseaLimit(double share) {
        if (df <= 0 || below(0) <= share) {
            return rmsea(0);
        }
        double most = chiSquare + 10 * Math.sqrt(chiSquare + 1);
        return rmsea(new BrentSolver(1e-10, 1e-10, 1e-12).findRoot(centre -> below(centre) - share, 0, most));
    }

    /** Tucker and Lewis (1973) put both discrepancies on the model's multiplier, as psych does. */
    public double tli() {
        double nullRatio = multiplierRatio * nullChiSquare / nullDf;
        return df > 0 && nullRatio > 1 ? (nullRatio - chiSquare / df) / (nullRatio - 1) : Double.NaN;
    }

    /** Bentler's (1990) 1 - (chi-square - df) / (null chi-square - null df), within 0 and 1. */
    public double cfi() {
        double worst = Math.max(nullChiSquare - nullDf, chiSquare - df);
        return worst > 0 ? 1 - Math.max(0, chiSquare - df) / worst : Double.NaN;
    }

    /** BIC less that of the unrestricted model, as psych reports it. */
    public double relativeBic() {
        return chiSquare - df * Math.log(n);
    }

    private double rmsea(double noncentrality) {
        return df > 0 ? Math.sqrt(noncentrality / (df * size)) : Double.NaN;
    }

    /** The noncentral chi-square's distribution function, as a Poisson mixture of central ones. */
    private double below(double noncentrality) {
        double mean = noncentrality / 2;
        double x = chiSquare / 2;
        if (mean == 0 || x == 0) {
            return RegularizedGamma.P.value(df / 2, x);
        } else if (mean > 1e7) {
            return Normal.between(
                    Double.NEGATIVE_INFINITY, (chiSquare - df - noncentrality) / Math.sqrt(2 * df + 4 * noncentrality));
        }
        int first = (int) Math.max(0, mean - 8 * Math.sqrt(mean));
        double shape = df / 2 + first;
        double central = RegularizedGamma.P.value(shape, x);
        double logWeight = first * Math.log(mean) - mean - LogGamma.value(first + 1.0);
        double logDrop = shape * Math.log(x) - x - LogGamma.value(shape + 1);
        double sum = 0;
        for (int j = first; j < mean + 8 * Math.sqrt(mean) + 20; j++) {
            sum += Math.exp(logWeight) * Math.max(0, central);
            central -= Math.exp(logDrop);
            logWeight += Math.log(mean / (j + 1));
            logDrop += Math.log(x / (df / 2 + j + 1));
        }
        return sum;
    }
}
