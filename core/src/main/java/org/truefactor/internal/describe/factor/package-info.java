/** Words a factor analysis. */
@NullMarked
package org.truefactor.internal.describe.factor;

import org.jspecify.annotations.NullMarked;
