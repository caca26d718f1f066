/** Fitting PPCA, with or without gaps, and choosing its dimension. */
@NullMarked
package org.truefactor.internal.components;

import org.jspecify.annotations.NullMarked;
