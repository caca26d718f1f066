/** Words the report of a confirmatory factor analysis. */
@NullMarked
package org.truefactor.internal.describe.confirmatory;

import org.jspecify.annotations.NullMarked;
