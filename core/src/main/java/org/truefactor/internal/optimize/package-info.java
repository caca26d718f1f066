/** Internal: the EM driver and the quasi-Newton minimiser. */
@NullMarked
package org.truefactor.internal.optimize;

import org.jspecify.annotations.NullMarked;
