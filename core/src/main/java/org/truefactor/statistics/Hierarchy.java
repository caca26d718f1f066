package org.truefactor.statistics;

import org.truefactor.internal.linalg.Matrices;

/**
 * One general factor beside group factors that are uncorrelated with it and with each other. The omegas are shares of
 * the variance of the sum of all standardised variables, with those that load negatively on the general factor reversed.
 *
 * @param secondOrder each factor's loading on the general one; empty after a bifactor rotation, which has no such step
 * @param loadings the variables by the general factor and then the group factors (Schmid and Leiman 1957)
 * @param omegaHierarchical the share that is due to the general factor
 * @param omegaTotal the share that is not unique to single variables
 * @param ecv the explained common variance: the general factor's share of all the squared loadings
 * @param groupOmegas for each group factor's own scale, the share that is due to that factor, apart from the general one
 */
public record Hierarchy(
        double[] secondOrder,
        double[][] loadings,
        double omegaHierarchical,
        double omegaTotal,
        double ecv,
        double[] groupOmegas) {
    @Override
    public double[] secondOrder() {
        return secondOrder.clone();
    }

    @Override
    public double[][] loadings() {
        return Matrices.copy(loadings);
    }

    @Override
    public double[] groupOmegas() {
        return groupOmegas.clone();
    }
}
