/** EM for the latent Gaussian model and its mixtures, on weighted rows with gaps. */
@NullMarked
package org.truefactor.internal.latent;

import org.jspecify.annotations.NullMarked;
