/** Internal: the EM driver and the quasi-Newton minimiser. */
@NullMarked
package org.truefactor.optimize;

import org.jspecify.annotations.NullMarked;
