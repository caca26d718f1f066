/** Exploratory factor analysis. */
@NullMarked
package org.truefactor.factor;

import org.jspecify.annotations.NullMarked;
