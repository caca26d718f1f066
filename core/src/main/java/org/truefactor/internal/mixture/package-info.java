/** What the fit of a mixture finds besides its model. */
@NullMarked
package org.truefactor.internal.mixture;

import org.jspecify.annotations.NullMarked;
