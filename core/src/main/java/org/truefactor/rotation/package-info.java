/** Rotation of loadings, and alignment of one solution with another. */
@NullMarked
package org.truefactor.rotation;

import org.jspecify.annotations.NullMarked;
