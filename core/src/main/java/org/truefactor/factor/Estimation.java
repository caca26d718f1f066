package org.truefactor.factor;

import java.util.ArrayList;
import java.util.List;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.extract.DiagonalWeights;
import org.truefactor.internal.extract.FactorEstimator;
import org.truefactor.internal.extract.FullInformation;
import org.truefactor.internal.extract.LeastSquares;
import org.truefactor.internal.extract.MaximumLikelihood;
import org.truefactor.internal.extract.WideFullInformation;
import org.truefactor.internal.text.Words;
import org.truefactor.option.Option;
import org.truefactor.option.Settings;
import org.truefactor.run.Refusal;
import org.truefactor.text.Diagnostic;

/**
 * The one place where the way of estimating is chosen, from the settings and the kind of correlations.
 *
 * @param extraction never {@link Extraction#AUTO}
 */
record Estimation(Extraction extraction, FactorEstimator estimator, List<Diagnostic> notes) {
    static Estimation choose(CorrelationEstimate correlations, Settings settings) {
        Extraction asked = settings.get(FactorAnalysis.EXTRACTION);
        double bound = settings.get(FactorAnalysis.MIN_UNIQUENESS);
        long seed = settings.get(Option.SEED);
        FactorEstimator likelihood =
                switch (correlations.kind()) {
                    case FULL_INFORMATION -> new FullInformation(correlations.data(), bound, seed);
                    case OBSERVED_PRODUCTS -> new WideFullInformation(correlations, bound, seed);
                    default -> new MaximumLikelihood(correlations, bound, seed);
                };
        List<Diagnostic> notes = new ArrayList<>();
        Extraction extraction = likelihood instanceof MaximumLikelihood
                ? forMatrix(correlations, asked, notes)
                : forRowsWithGaps(correlations, asked, notes);
        if (extraction == Extraction.ML) {
            return new Estimation(extraction, likelihood, notes);
        }
        LeastSquares.Algorithm algorithm = extraction != Extraction.PAF
                ? LeastSquares.Algorithm.MINRES
                : settings.get(FactorAnalysis.PRESET) == Preset.SPSS
                        ? LeastSquares.Algorithm.SPSS_PRINCIPAL_AXES
                        : LeastSquares.Algorithm.PRINCIPAL_AXES;
        FactorEstimator unweighted = new LeastSquares(correlations.sample(), algorithm, likelihood, bound, seed);
        return new Estimation(
                extraction,
                extraction == Extraction.DWLS ? new DiagonalWeights(correlations, unweighted, bound) : unweighted,
                notes);
    }

    private static Extraction forRowsWithGaps(
            CorrelationEstimate correlations, Extraction asked, List<Diagnostic> notes) {
        Dataset data = correlations.data();
        Extraction extraction = asked == Extraction.AUTO ? Extraction.ML : asked;
        if (extraction != Extraction.ML && (data.wide() || correlations.lacksEmCovariance())) {
            throw new Refusal(
                            Refusal.Code.NOT_ESTIMABLE,
                            "Too few rows share their answers to estimate every covariance by full information, as "
                                    + asked.title() + " would need. Set 'extraction' to ml, or 'missing' to pairwise.")
                    .withOption("extraction");
        }
        notes.add(Diagnostic.note(
                        "full-information",
                        Words.count((double) data.incompleteRows(), "row")
                                + " with gaps stayed in the analysis: full-information likelihood uses every observed cell.")
                .withOption("missing"));
        return extraction;
    }

    private static Extraction forMatrix(CorrelationEstimate correlations, Extraction asked, List<Diagnostic> notes) {
        SampleCorrelations sample = correlations.sample();
        if (sample.indefinite()) {
            if (asked == Extraction.ML) {
                throw new Refusal(
                                Refusal.Code.NOT_ESTIMABLE,
                                "The correlation matrix is not positive definite, so maximum likelihood is not defined for it. Set 'extraction' to minres or paf.")
                        .withOption("extraction");
            }
            Extraction extraction = asked == Extraction.AUTO ? Extraction.MINRES : asked;
            int p = sample.size();
            notes.add(Diagnostic.warning(
                    "not-positive-definite",
                    "The correlation matrix is not positive definite: its least eigenvalue is "
                            + Words.number(sample.spectrum().values(p)[p - 1]) + ". It was factored as it is, by "
                            + extraction.title() + ", which does not need it to be."));
            return extraction;
        } else if (asked == Extraction.AUTO && correlations.kind() == CorrelationEstimate.Kind.POLYCHORIC) {
            notes.add(Diagnostic.note(
                            "extraction",
                            "Polychoric correlations have no normal likelihood, so the extraction is minres.")
                    .withOption("extraction"));
            return Extraction.MINRES;
        }
        return asked == Extraction.AUTO ? Extraction.ML : asked;
    }
}
