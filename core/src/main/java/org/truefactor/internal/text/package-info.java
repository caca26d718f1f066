/** Numbers and lists as words. */
@NullMarked
package org.truefactor.internal.text;

import org.jspecify.annotations.NullMarked;
