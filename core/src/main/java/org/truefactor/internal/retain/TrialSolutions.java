package org.truefactor.internal.retain;

import java.util.Optional;
import org.truefactor.statistics.FitIndices;

/** What a rule for the number of factors may ask about a number, without knowing how it is estimated. */
public interface TrialSolutions {
    /** The normal-theory test of k factors, if there is one. */
    Optional<FitIndices> test(int k);

    /** The pattern under the default oblimin, so that the user's rotation does not change the count. */
    double[][] pattern(int k);
}
