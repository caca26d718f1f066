/** The classes that KNIME calls. Saved workflows name the public ones, so they must keep their names. */
@NullMarked
package org.truefactor.knime;

import org.jspecify.annotations.NullMarked;
