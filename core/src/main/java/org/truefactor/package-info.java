/** Factor analysis, PCA and the probabilistic PCA family. {@link org.truefactor.Methods} lists the methods. */
@NullMarked
package org.truefactor;

import org.jspecify.annotations.NullMarked;
