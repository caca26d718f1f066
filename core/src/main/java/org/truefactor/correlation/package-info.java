/** Correlations for ranks, ordinal items and rows with gaps. */
@NullMarked
package org.truefactor.correlation;

import org.jspecify.annotations.NullMarked;
