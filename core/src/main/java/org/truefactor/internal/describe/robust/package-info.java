/** Words robust PCA. */
@NullMarked
package org.truefactor.internal.describe.robust;

import org.jspecify.annotations.NullMarked;
