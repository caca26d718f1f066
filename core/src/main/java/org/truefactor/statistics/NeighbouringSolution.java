package org.truefactor.statistics;

import java.util.List;
import java.util.Optional;

/**
 * A solution with a number of factors near the chosen one, rotated by oblimin. Each is the optimum next to the chosen
 * solution. With gaps it is fitted to the EM covariance, as if from as many complete rows as would be equally precise.
 *
 * @param explained the share of the variance that the factors account for
 * @param srmr the root mean square residual correlation, as in {@link Residuals#srmr()}
 * @param fit the likelihood-ratio test, where one is valid
 * @param weakestShare the share of the variance that the weakest factor accounts for
 * @param weakestItems the variables that load most, and at least 0.3, on that factor
 */
public record NeighbouringSolution(
        int factors,
        double explained,
        double srmr,
        Optional<FitIndices> fit,
        double weakestShare,
        List<String> weakestItems) {
    /** Copies the list. */
    public NeighbouringSolution {
        weakestItems = List.copyOf(weakestItems);
    }
}
