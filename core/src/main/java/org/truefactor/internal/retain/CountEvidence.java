package org.truefactor.internal.retain;

import java.util.Arrays;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.NullEigenvalues;
import org.truefactor.internal.data.Pairwise;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;

/**
 * The correlations from which factors are counted.
 *
 * @param rows the number of complete normal rows that would make them as precise
 * @param most the most factors that can be considered
 * @param shrunk whether gaps leave only the products of observed deviations, and no estimate of the matrix
 * @param linked whether a fitted model supplies the correlations between forms that few rows share
 */
public record CountEvidence(
        SampleCorrelations sample, double rows, int most, ParallelAnalysis parallel, boolean shrunk, boolean linked) {

    /** A pair with fewer rows than this says little about its correlation. */
    private static final int FEW_ROWS = 100;

    public static CountEvidence of(CorrelationEstimate correlations, TrialSolutions trials, int draws, long seed) {
        Dataset data = correlations.data();
        int most = FactorCount.most(data);
        if (correlations.kind() == CorrelationEstimate.Kind.FULL_INFORMATION) {
            Pairwise pairs = data.saturated().gaps().pairwise();
            if (pairs.split(data.n()) && (pairs.fewest() < FEW_ROWS || correlations.lacksEmCovariance())) {
                // The missing blocks would split each factor by form. The likelihood knows what was observed.
                int k = HillClimb.from(1, 0, most, 1, factors -> -trials.bic(factors))
                        .best();
                SampleCorrelations expected = trials.expected(k);
                double rows =
                        Arrays.stream(Matrices.diagonal(pairs.counts())).min().orElseThrow();
                ParallelAnalysis parallel = ParallelAnalysis.of(
                        expected.spectrum(),
                        expected.size(),
                        NullEigenvalues.normal(expected.size(), rows),
                        draws,
                        seed);
                return new CountEvidence(expected, rows, k, parallel, false, true);
            }
        }
        SampleCorrelations sample = correlations.sample();
        boolean shrunk =
                correlations.lacksEmCovariance() || correlations.kind() == CorrelationEstimate.Kind.OBSERVED_PRODUCTS;
        // Pairs that share only a few rows would drown the rest in noise; products weigh each by its rows.
        ParallelAnalysis parallel = shrunk
                ? ParallelAnalysis.withGaps(data.rows(), draws, seed)
                : ParallelAnalysis.of(
                        sample.spectrum(),
                        sample.covariance().mostRank(),
                        correlations.nullEigenvalues().get(),
                        draws,
                        seed);
        return new CountEvidence(sample, correlations.effectiveRows(), most, parallel, shrunk, false);
    }
}
