/** Words PCA and PPCA, and what all models with components share. */
@NullMarked
package org.truefactor.internal.describe.components;

import org.jspecify.annotations.NullMarked;
