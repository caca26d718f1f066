package org.truefactor.internal.assess;

import java.util.Optional;
import org.truefactor.internal.correlate.CorrelationEstimate;
import org.truefactor.internal.data.Dataset;
import org.truefactor.internal.extract.FactorEstimator;
import org.truefactor.internal.extract.Solution;
import org.truefactor.internal.retain.FactorCount;
import org.truefactor.internal.rotate.Rotated;
import org.truefactor.internal.rotate.Rotator;
import org.truefactor.rotation.Rotation;

/**
 * What the earlier stages of one factor analysis gave.
 *
 * @param count how the number of factors was chosen; empty if the user gave it
 * @param bound the least uniqueness
 */
public record FactorFit(
        CorrelationEstimate correlations,
        Optional<FactorCount> count,
        FactorEstimator estimator,
        double bound,
        Solution solution,
        Rotator rotator,
        Rotated rotated) {
    public Dataset data() {
        return correlations.data();
    }

    public boolean hasGeneralFactor() {
        return rotator.rotation() == Rotation.BIFACTOR && solution.factors() > 1;
    }

    public boolean converged() {
        return solution.converged() && rotated.search().converged();
    }
}
