/** The rotate stage: turns loadings towards simple structure. */
@NullMarked
package org.truefactor.internal.rotate;

import org.jspecify.annotations.NullMarked;
