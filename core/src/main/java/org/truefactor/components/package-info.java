/** Principal components, plain and probabilistic. */
@NullMarked
package org.truefactor.components;

import org.jspecify.annotations.NullMarked;
