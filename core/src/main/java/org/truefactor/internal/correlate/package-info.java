/** The correlate stage: the matrix that is factored. */
@NullMarked
package org.truefactor.internal.correlate;

import org.jspecify.annotations.NullMarked;
