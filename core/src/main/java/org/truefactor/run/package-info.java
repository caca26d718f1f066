/** Progress, cancellation, threads, random streams and refusals. */
@NullMarked
package org.truefactor.run;

import org.jspecify.annotations.NullMarked;
