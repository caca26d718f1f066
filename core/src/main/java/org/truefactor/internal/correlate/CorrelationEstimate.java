package org.truefactor.internal.correlate;

import java.util.List;
import java.util.function.Supplier;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.data.NullEigenvalues;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.text.Diagnostic;

/**
 * The data as correlations of the chosen kind.
 *
 * @param matrix computed on first use, since a full-information fit does not need it
 * @param margins how raw values map to the correlated scale; empty for Pearson correlations
 * @param nullEigenvalues what such correlations look like between independent columns
 */
public record CorrelationEstimate(
        Dataset data,
        Kind kind,
        Supplier<SampleCorrelations> matrix,
        List<Margin> margins,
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
}
