/** Shows the difference between PCA, PPCA and factor analysis on the user's own data. */
@NullMarked
package org.truefactor.compare;

import org.jspecify.annotations.NullMarked;
