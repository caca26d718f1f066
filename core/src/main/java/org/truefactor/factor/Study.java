package org.truefactor.factor;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import org.truefactor.correlation.Correlation;
import org.truefactor.data.Input;
import org.truefactor.data.Table;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.screen.Screening;
import org.truefactor.internal.text.Words;
import org.truefactor.model.Noise;
import org.truefactor.run.Job;
import org.truefactor.run.Refusal;

/** The screened data and the plan: all that is needed to extract any number of factors. Not thread safe. */
final class Study {
    private final Dataset data;
    private final Plan plan;
    private final Correlated correlated;
    private final Extraction extraction;
    private final Map<Integer, Solution> likelihoodFits = new HashMap<>();
    private final Map<Integer, Solution> otherFits = new HashMap<>();

    private Study(Dataset data, Plan plan) {
        this.data = data;
        this.plan = plan;
        if (data.weights().count() < 3 || data.n() < 3) {
            throw new Refusal("Factor analysis needs at least 3 rows, but has "
                    + Words.number(Math.min(data.n(), (double) data.weights().count())) + ".");
        }
        correlated = Correlated.of(data, plan);
        extraction = chooseExtraction();
    }

    /** Reads the input, and leaves out the columns that hold nothing new. */
    static Study of(Input input, Plan plan) {
        if (plan.settings().get(FactorAnalysis.BOOTSTRAP) > 0 && !(input instanceof Table)) {
            throw new Refusal("The option 'bootstrap' needs the rows themselves; a matrix cannot be resampled.");
        }
        return new Study(Screening.forCommonFactors(input, plan.settings(), plan.missing() == Missing.LISTWISE), plan);
    }

    /** The same study of other rows, with no column left out. */
    Study of(Table resample) {
        Dataset other = read(resample, plan, true);
        if (Arrays.stream(other.variances()).anyMatch(variance -> variance == 0)) {
            throw new Refusal("A column does not vary.");
        }
        return new Study(other, new Plan(plan.settings().with(FactorAnalysis.EXTRACTION, extraction)));
    }

    /** This study, or the one of Pearson correlations whose likelihood stands in for its own. */
    Study normalTheory() {
        return testable() ? this : new Study(data, plan.normalTheory());
    }

    Dataset data() {
        return data;
    }

    Plan plan() {
        return plan;
    }

    Correlated correlated() {
        return correlated;
    }

    /** The matrix of the data itself, which does not depend on the number of factors. */
    SampleCorrelations sample() {
        return correlated.sample().get();
    }

    Extraction extraction() {
        return extraction;
    }

    /** Whether the correlations are those of the normal likelihood, so that its tests apply to them. */
    boolean testable() {
        return plan.correlation() == Correlation.PEARSON && (!data.hasGaps() || plan.missing() == Missing.FIML);
    }

    /** Whether the rows with gaps leave the unrestricted covariance without a proper estimate. */
    boolean lacksEmCovariance() {
        return correlated.full().filter(full -> full.saturated().isEmpty()).isPresent();
    }

    boolean wideWithGaps() {
        return testable() && data.hasGaps() && correlated.full().isEmpty();
    }

    /** The most factors that leave the model identified, and some variance in the rows for the noise. */
    int mostFactors() {
        return (int) Math.min(
                Noise.DIAGONAL.identified(data.schema().size()), data.weights().count() - 2);
    }

    Solution extract(int k) {
        if (extraction == Extraction.ML) {
            return likelihoodFit(k);
        }
        return otherFits.computeIfAbsent(k, this::leastSquares);
    }

    private Solution leastSquares(int k) {
        Extractor extractor = new Extractor(sample(), k, plan.bound());
        if (extraction == Extraction.MINRES) {
            return extractor.leastSquares(plan.seed());
        }
        return plan.spss() ? extractor.principalAxesAsSpss() : extractor.principalAxes();
    }

    Solution likelihoodFit(int k) {
        return likelihoodFits.computeIfAbsent(k, factors -> {
            Job.progress("Fitting " + Words.count(factors, "factor"), Double.NaN);
            if (wideWithGaps()) {
                return WideGaps.fit(data, sample(), factors, plan);
            }
            return correlated
                    .full()
                    .map(full -> full.factors(factors, plan.bound(), plan.seed()))
                    .orElseGet(() -> new Extractor(sample(), factors, plan.bound()).likelihood(plan.seed()));
        });
    }

    private static Dataset read(Input input, Plan plan, boolean keepIdentifiers) {
        Dataset data = Dataset.of(input, keepIdentifiers);
        return plan.missing() == Missing.LISTWISE ? data.listwise() : data;
    }

    private Extraction chooseExtraction() {
        Extraction asked = plan.settings().get(FactorAnalysis.EXTRACTION);
        boolean likelihood = asked == Extraction.AUTO || asked == Extraction.ML;
        if (testable() && data.hasGaps()) {
            if (!likelihood
                    && correlated.full().flatMap(FullInformation::saturated).isEmpty()) {
                throw new Refusal(
                        "Too few rows share their answers to estimate every covariance by full information, as "
                                + asked.title() + " would need. Set 'extraction' to ml, or 'missing' to pairwise.");
            }
            return likelihood ? Extraction.ML : asked;
        }
        if (asked == Extraction.ML && sample().indefinite()) {
            throw new Refusal(
                    "The correlation matrix is not positive definite, so maximum likelihood is not defined for it. Set 'extraction' to minres or paf.");
        }
        if (asked != Extraction.AUTO) {
            return asked;
        }
        return plan.correlation() == Correlation.POLYCHORIC || sample().indefinite()
                ? Extraction.MINRES
                : Extraction.ML;
    }
}
