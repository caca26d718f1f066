/** Words, diagnostics and the plain-value tree behind JSON. */
@NullMarked
package org.truefactor.text;

import org.jspecify.annotations.NullMarked;
