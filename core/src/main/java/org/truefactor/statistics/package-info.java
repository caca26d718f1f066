/** The statistics of a factor model, as typed values. */
@NullMarked
package org.truefactor.statistics;

import org.jspecify.annotations.NullMarked;
