/** One pass over a table, and the moments and rows that it leaves for a fit. */
@NullMarked
package org.truefactor.internal.data;

import org.jspecify.annotations.NullMarked;
