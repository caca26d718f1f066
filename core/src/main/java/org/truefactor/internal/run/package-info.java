/** Threads, random streams and the memory guard. */
@NullMarked
package org.truefactor.internal.run;

import org.jspecify.annotations.NullMarked;
