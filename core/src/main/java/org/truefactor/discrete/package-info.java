/** Latent dimensions of nominal and mixed tables, with a softmax likelihood. */
@NullMarked
package org.truefactor.discrete;

import org.jspecify.annotations.NullMarked;
