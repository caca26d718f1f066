package org.truefactor.internal.compare;

import org.truefactor.internal.linalg.Matrices;

/**
 * One analysis that a published table may have come from.
 *
 * @param common whether it is a common-factor method, or else PCA
 * @param method names the method and what it analysed
 * @param unrotated the loadings of every variable that it analysed
 * @param rows for each row of the published table, its row in {@code unrotated}
 */
public record CandidateSolution(boolean common, String method, double[][] unrotated, int[] rows) {
    /** The unrotated loadings of the variables that the table lists, in its order. */
    double[][] listed() {
        return Matrices.rows(unrotated, rows);
    }
}
