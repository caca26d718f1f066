/** The charts that any model has. */
@NullMarked
package org.truefactor.internal.describe.result;

import org.jspecify.annotations.NullMarked;
