/** The kinds of rotation. */
@NullMarked
package org.truefactor.rotation;

import org.jspecify.annotations.NullMarked;
