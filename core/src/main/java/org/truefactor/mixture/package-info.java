/** Weighted lists of the latent Gaussian model: clusters, and a classifier. */
@NullMarked
package org.truefactor.mixture;

import org.jspecify.annotations.NullMarked;
