/** PCA with Laplace noise, which resists and marks outlying cells. */
@NullMarked
package org.truefactor.robust;

import org.jspecify.annotations.NullMarked;
