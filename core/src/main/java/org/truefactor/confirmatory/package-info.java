/** Confirmatory factor analysis and measurement invariance. */
@NullMarked
package org.truefactor.confirmatory;

import org.jspecify.annotations.NullMarked;
