/** Internal: the product kernel, factorisations and eigensolvers. */
@NullMarked
package org.truefactor.linalg;

import org.jspecify.annotations.NullMarked;
