/** What robust PCA finds besides its model. */
@NullMarked
package org.truefactor.internal.robust;

import org.jspecify.annotations.NullMarked;
