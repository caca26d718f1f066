/** The extract stage: unrotated loadings and uniquenesses, by one estimator. */
@NullMarked
package org.truefactor.internal.extract;

import org.jspecify.annotations.NullMarked;
