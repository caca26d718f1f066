package org.truefactor.internal.correlate;

import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.NullEigenvalues;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.text.Words;
import org.truefactor.text.Diagnostic;

/**
 * The data as correlations of the chosen kind.
 *
 * @param matrix computed on first use, since a full-information fit does not need it
 * @param margins how raw values map to the correlated scale; empty for Pearson correlations
 * @param inflation how many times noisier each correlation is than with complete normal rows; empty if none is
 * @param nullEigenvalues what such correlations look like between independent columns
 */
public record CorrelationEstimate(
        Dataset data,
        Kind kind,
        Supplier<SampleCorrelations> matrix,
        List<Margin> margins,
        Supplier<double[][]> inflation,
        Supplier<NullEigenvalues> nullEigenvalues,
        List<Diagnostic> notes) {
    /** How the correlations are estimated. */
    public enum Kind {
        /** Pearson's, of complete rows or as supplied. */
        COMPLETE,
        /** The EM covariance of rows with gaps; pairwise where that has no proper estimate. */
        FULL_INFORMATION,
        /** The products of the observed deviations of wide rows with gaps, which the gaps shrink. */
        OBSERVED_PRODUCTS,
        PAIRWISE,
        SPEARMAN,
        POLYCHORIC;

        /** Whether the normal likelihood of the rows, and so its tests, apply. */
        public boolean normalTheory() {
            return this == COMPLETE || this == FULL_INFORMATION || this == OBSERVED_PRODUCTS;
        }
    }

    /** The matrix of the data itself, which does not depend on the number of factors. */
    public SampleCorrelations sample() {
        return matrix.get();
    }

    /** Whether the rows with gaps leave the unrestricted covariance without a proper estimate. */
    public boolean lacksEmCovariance() {
        return kind == Kind.FULL_INFORMATION && data.saturated().proper().isEmpty();
    }

    /** Whether pairwise correlations were found to come from rows that other answers selected. */
    public boolean hasSkipLogic() {
        return notes.stream().anyMatch(note -> note.code().equals(SkipLogic.CODE));
    }

    /** The number of complete normal rows that would make the correlations as precise, on average. */
    public double effectiveRows() {
        return data.n()
                / Arrays.stream(inflation.get())
                        .flatMapToDouble(Arrays::stream)
                        .map(factor -> factor * factor)
                        .average()
                        .orElse(1);
    }

    /** Whether some variables are never observed together, as in the forms of a split questionnaire. */
    public boolean hasUnobservedPairs() {
        return kind == Kind.FULL_INFORMATION
                && data.saturated().gaps().pairwise().fewest() == 0;
    }

    /** The same, with the correlations that orthogonal loadings imply for any pairs that were never observed. */
    public CorrelationEstimate completedBy(double[][] loadings) {
        if (!hasUnobservedPairs()) {
            return this;
        }
        double[][] counts = data.saturated().gaps().pairwise().counts();
        double[][] observed = sample().matrix().orElseThrow();
        int p = counts.length;
        SampleCorrelations completed = SampleCorrelations.of(
                Matrices.of(p, p, (a, b) -> counts[a][b] > 0 ? observed[a][b] : Vectors.dot(loadings[a], loadings[b])),
                data.means(),
                data.variances(),
                data.n());
        long pairs = Arrays.stream(counts)
                        .flatMapToDouble(Arrays::stream)
                        .filter(count -> count == 0)
                        .count()
                / 2;
        Diagnostic note = Diagnostic.note(
                "unobserved-pairs",
                "No row shows the correlation of " + Words.count((double) pairs, "pair")
                        + " of variables. The factors link them through the variables that the forms share, and every statistic takes the correlation that the model implies.");
        return new CorrelationEstimate(
                data,
                kind,
                () -> completed,
                margins,
                inflation,
                nullEigenvalues,
                Stream.concat(notes.stream(), Stream.of(note)).toList());
    }
}
