package org.truefactor.internal.mixture;

import org.truefactor.model.Noise;

/**
 * What the search for a mixture settled besides its size.
 *
 * @param noise isotropic or diagonal
 * @param tied whether diagonal noise was given up because tied values flattened a cluster
 *
 * @param floored whether columns of whole numbers had a least noise
 * @param leastRows the rows that a cluster needed
 */
public record MixtureDesign(Noise noise, boolean standardized, boolean tied, boolean floored, int leastRows) {}
