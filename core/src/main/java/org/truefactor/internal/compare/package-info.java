/** The fits and tests behind a comparison and an audit. */
@NullMarked
package org.truefactor.internal.compare;

import org.jspecify.annotations.NullMarked;
