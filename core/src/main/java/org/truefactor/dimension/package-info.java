/** Internal: rules for the number of dimensions. */
@NullMarked
package org.truefactor.dimension;

import org.jspecify.annotations.NullMarked;
