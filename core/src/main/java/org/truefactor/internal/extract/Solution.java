package org.truefactor.internal.extract;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.truefactor.internal.data.SampleCorrelations;
import org.truefactor.internal.linalg.Matrices;
import org.truefactor.internal.linalg.Vectors;
import org.truefactor.internal.model.LinearGaussian;

/**
 * Unrotated loadings and uniquenesses in the standardised metric.
 *
 * @param sample the moments that were fitted; under full information, those expected of the complete table
 * @param units the standard deviations
 * @param objective what the extraction minimised; for maximum likelihood, log det C + trace(inverse(C) R)
 * @param logLikelihood in the data's units; NaN unless it was maximised
 */
public record Solution(
        SampleCorrelations sample,
        double[] means,
        double[] units,
        double[][] loadings,
        double[] uniquenesses,
        double objective,
        double logLikelihood,
        boolean converged) {
    Solution(
            SampleCorrelations sample,
            double[][] loadings,
            double[] uniquenesses,
            double objective,
            double logLikelihood,
            boolean converged) {
        this(
                sample,
                sample.covariance().means(),
                Vectors.map(sample.covariance().variances(), Math::sqrt),
                loadings,
                uniquenesses,
                objective,
                logLikelihood,
                converged);
    }

    public int factors() {
        return Matrices.columns(loadings);
    }

    /** The model of the standardised variables. */
    public LinearGaussian standardized() {
        return new LinearGaussian(new double[loadings.length], loadings, Vectors.map(uniquenesses, Math::sqrt));
    }

    /** The Heywood cases. */
    public int[] atBound(double bound) {
        return IntStream.range(0, uniquenesses.length)
                .filter(j -> uniquenesses[j] <= bound * (1 + 1e-6))
                .toArray();
    }

    /** The factors on which some variable loads at all. */
    public int factorsInUse() {
        return (int) Arrays.stream(Matrices.transpose(loadings))
                .filter(column -> Vectors.maxAbs(column) > 1e-5)
                .count();
    }
}
