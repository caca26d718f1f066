/** The charts that any model has. */
@NullMarked
package org.truefactor.internal.result;

import org.jspecify.annotations.NullMarked;
