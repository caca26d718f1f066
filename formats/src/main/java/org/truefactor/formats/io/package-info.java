/** Bytes that can be read again, at any position and by several threads. */
@NullMarked
package org.truefactor.formats.io;

import org.jspecify.annotations.NullMarked;
