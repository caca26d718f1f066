package org.truefactor.factor;

import java.util.Optional;
import org.apache.commons.numbers.gamma.LogGamma;
import org.apache.commons.numbers.gamma.RegularizedGamma;
import org.apache.commons.numbers.rootfinder.BrentSolver;
import org.truefactor.correlation.Correlation;
import org.truefactor.internal.correlate.Normal;

/**
 * The likelihood-ratio test of k factors against any covariance, and the indices that follow from it. An index that
 * needs degrees of freedom is NaN without them.
 *
 * @param nullChiSquare the same test of no factor: Bartlett's test of sphericity
 * @param multiplierRatio the multiplier of chi-square over that of the null chi-square
 * @param size n - 1, or n under full information
 */
record FitIndices(
        double chiSquare,
        double df,
        double nullChiSquare,
        double nullDf,
        double multiplierRatio,
        double size,
        double n) {
    /** Tests the maximum-likelihood fit of k factors; empty where {@link #obstacle} says why not. */
    static Optional<FitIndices> of(Study study, int k) {
        if (obstacle(study).isPresent() || !study.likelihoodFit(k).converged()) {
            return Optional.empty();
        }
        Solution fit = study.likelihoodFit(k);
        int p = fit.uniquenesses().length;
        double n = study.data().n();
        Optional<FullInformation> full = study.correlated().full();
        if (full.isPresent()) {
            double saturated = full.get().saturated().orElseThrow().logLikelihood();
            double independent = full.get().gaps().independentLogLikelihood();
            return Optional.of(new FitIndices(
                    Math.max(0, 2 * (saturated - fit.logLikelihood())),
                    Solution.freedom(p, k),
                    2 * (saturated - independent),
                    Solution.freedom(p, 0),
                    1,
                    n,
                    n));
        }
        return Optional.of(complete(fit, n));
    }

    /** With Bartlett's (1950) multiplier. */
    static FitIndices complete(Solution fit, double n) {
        int p = fit.uniquenesses().length;
        double logDeterminant = fit.sample().root().orElseThrow().logDeterminant();
        double multiplier = n - 1 - (2 * p + 5) / 6.0;
        double own = multiplier - 2 * fit.factors() / 3.0;
        double chiSquare = own * (fit.objective() - logDeterminant - p);
        return new FitIndices(
                Math.max(0, chiSquare),
                Solution.freedom(p, fit.factors()),
                -multiplier * logDeterminant,
                Solution.freedom(p, 0),
                own / multiplier,
                n - 1,
                n);
    }

    /** Why no normal-theory test is valid for these data, if none is. */
    static Optional<String> obstacle(Study study) {
        if (!study.testable()) {
            String kind = study.plan().correlation() == Correlation.PEARSON
                    ? "pairwise"
                    : FactorAnalysis.CORRELATION.format(study.plan().correlation());
            return Optional.of("normal-theory tests are not valid for " + kind + " correlations");
        } else if (study.data().wide()
                || study.data().n() <= study.data().schema().size()) {
            return Optional.of("they need more rows than variables");
        } else if (study.lacksEmCovariance()) {
            return Optional.of("with these gaps the unrestricted covariance has no proper estimate");
        }
        return study.sample().indefinite()
                ? Optional.of("the correlation matrix is not positive definite")
                : Optional.empty();
    }

    double pValue() {
        return df > 0 ? RegularizedGamma.Q.value(df / 2, chiSquare / 2) : Double.NaN;
    }

    double nullPValue() {
        return nullDf > 0 ? RegularizedGamma.Q.value(nullDf / 2, Math.max(0, nullChiSquare) / 2) : Double.NaN;
    }

    double rmsea() {
        return rmsea(Math.max(0, chiSquare - df));
    }

    /** A limit of RMSEA's 90% interval: share is 0.95 for the lower and 0.05 for the upper (Browne and Cudeck 1993). */
    double rmseaLimit(double share) {
        if (df <= 0 || below(0) <= share) {
            return rmsea(0);
        }
        double most = chiSquare + 10 * Math.sqrt(chiSquare + 1);
        return rmsea(new BrentSolver(1e-10, 1e-10, 1e-12).findRoot(centre -> below(centre) - share, 0, most));
    }

    /** Tucker and Lewis (1973) put both discrepancies on the model's multiplier, as psych does. */
    double tli() {
        double nullRatio = multiplierRatio * nullChiSquare / nullDf;
        return df > 0 && nullRatio > 1 ? (nullRatio - chiSquare / df) / (nullRatio - 1) : Double.NaN;
    }

    double cfi() {
        double worst = Math.max(nullChiSquare - nullDf, chiSquare - df);
        return worst > 0 ? 1 - Math.max(0, chiSquare - df) / worst : Double.NaN;
    }

    /** BIC less that of the unrestricted model, as psych reports it. */
    double relativeBic() {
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
