package org.truefactor.confirmatory;

import org.truefactor.internal.correlate.Normal;
import org.truefactor.syntax.Statement;

/**
 * One parameter of a fitted model. An error is NaN where the value is fixed, or errors are not computed.
 *
 * @param estimate in the items' units, with the factors scaled as the model says
 * @param standardized with every item and factor of variance 1; for a covariance, the correlation; for a variance, the
 *     share of the variable's total
 */
public record ParameterEstimate(
        Statement parameter,
        boolean free,
        double estimate,
        double error,
        double standardized,
        double standardizedError) {
    /** The two-sided p-value of estimate / error, for the hypothesis that the parameter is 0. */
    public double pValue() {
        return error > 0 ? 2 * Normal.below(-Math.abs(estimate / error)) : Double.NaN;
    }

    /** The lower 95% limit of the standardised value, 1.96 errors below it. */
    public double standardizedLower() {
        return standardized - Normal.Z_95 * standardizedError;
    }

    /** The upper 95% limit of the standardised value. */
    public double standardizedUpper() {
        return standardized + Normal.Z_95 * standardizedError;
    }
}
