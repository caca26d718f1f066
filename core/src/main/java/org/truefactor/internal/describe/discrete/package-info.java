/** Words latent discrete analysis. */
@NullMarked
package org.truefactor.internal.describe.discrete;

import org.jspecify.annotations.NullMarked;
