/** Measurement models in lavaan's syntax, and as a grid of items by factors. */
@NullMarked
package org.truefactor.syntax;

import org.jspecify.annotations.NullMarked;
