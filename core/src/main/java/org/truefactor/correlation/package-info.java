/** The kinds of correlation. */
@NullMarked
package org.truefactor.correlation;

import org.jspecify.annotations.NullMarked;
