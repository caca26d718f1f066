package org.truefactor.internal.extract;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.truefactor.internal.text.Words;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;
import org.truefactor.statistics.FitIndices;

/** One way to estimate any number of factors from one set of correlations. Each number is fitted at most once. */
public abstract class FactorEstimator {
    private final Map<Integer, Solution> solutions = new HashMap<>();

    public final synchronized Solution extract(int k) {
        return solutions.computeIfAbsent(k, factors -> {
            Job.progress("Fitting " + Words.count(factors, "factor"), Double.NaN);
            return solve(factors);
        });
    }

    /** Tests k factors against any covariance. Refuses, with the reason, where no test is valid. */
    public abstract FitIndices test(int k);

    /** The {@link #test}, or empty where it is not valid. */
    public final Optional<FitIndices> validTest(int k) {
        try {
            return Optional.of(test(k));
        } catch (Refusal notValid) {
            return Optional.empty();
        }
    }

    /** The estimator that maximises the likelihood of the same data. */
    public FactorEstimator likelihood() {
        return this;
    }

    /** The optimum of the same criterion that is nearest to these uniquenesses, for one matrix. */
    public Solution near(UniquenessSearch search, double[] uniquenesses) {
        return search.likelihoodFrom(uniquenesses);
    }

    protected abstract Solution solve(int k);

    /** The test of a fit that converged. */
    final Solution converged(int k) {
        Solution solution = extract(k);
        if (!solution.converged()) {
            throw noTest("the likelihood fit did not converge");
        }
        return solution;
    }

    static Refusal noTest(String reason) {
        return new Refusal(
                Refusal.Code.NOT_ESTIMABLE,
                "Chi-square, RMSEA, TLI, CFI and Bartlett's test are left out: " + reason + ".");
    }

    static Refusal tooFewRows() {
        return noTest("they need more rows than variables");
    }
}
