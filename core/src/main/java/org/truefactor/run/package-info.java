/** Progress, cancellation and refusals. */
@NullMarked
package org.truefactor.run;

import org.jspecify.annotations.NullMarked;
