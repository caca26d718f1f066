/** Internal: the product kernel, factorisations and eigensolvers. */
@NullMarked
package org.truefactor.internal.linalg;

import org.jspecify.annotations.NullMarked;
