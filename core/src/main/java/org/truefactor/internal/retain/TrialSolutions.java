package org.truefactor.internal.retain;

import org.truefactor.internal.data.SampleCorrelations;

/** What a rule for the number of factors may ask of the later stages, without knowing how they work. */
public interface TrialSolutions {
    /** The BIC of the likelihood fit of k factors. Refused where the correlations have no likelihood. */
    double bic(int k);

    /** The moments that the complete table is expected to have under that fit. */
    SampleCorrelations expected(int k);

    /** Whether the columns that a questionnaire's forms share measure all k factors of that fit. */
    boolean links(int k);

    /** The pattern under the default oblimin, so that the user's rotation does not change the count. */
    double[][] pattern(int k);

    /** Rotates any loadings by varimax. */
    double[][] varimax(double[][] loadings);
}
