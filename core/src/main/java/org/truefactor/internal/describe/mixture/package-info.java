/** Words mixtures and the classifier. */
@NullMarked
package org.truefactor.internal.describe.mixture;

import org.jspecify.annotations.NullMarked;
