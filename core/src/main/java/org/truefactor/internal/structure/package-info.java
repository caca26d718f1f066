/** Moment structures: one parameter table, from which estimates, standard errors and tests follow. */
@NullMarked
package org.truefactor.internal.structure;

import org.jspecify.annotations.NullMarked;
