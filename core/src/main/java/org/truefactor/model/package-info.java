/** What every fitted model offers, and the one latent Gaussian model. */
@NullMarked
package org.truefactor.model;

import org.jspecify.annotations.NullMarked;
