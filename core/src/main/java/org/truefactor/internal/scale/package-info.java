/** The scales that factors suggest: their items, reliability and keyed means. */
@NullMarked
package org.truefactor.internal.scale;

import org.jspecify.annotations.NullMarked;
