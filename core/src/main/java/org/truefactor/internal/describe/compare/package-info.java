/** Words a comparison and an audit. */
@NullMarked
package org.truefactor.internal.describe.compare;

import org.jspecify.annotations.NullMarked;
