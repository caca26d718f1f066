/** Words an item analysis, for exploratory and confirmatory reports alike. */
@NullMarked
package org.truefactor.internal.describe.scale;

import org.jspecify.annotations.NullMarked;
