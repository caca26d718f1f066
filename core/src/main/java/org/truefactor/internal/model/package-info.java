/** The outputs and mixtures that the Gaussian models share. */
@NullMarked
package org.truefactor.internal.model;

import org.jspecify.annotations.NullMarked;
