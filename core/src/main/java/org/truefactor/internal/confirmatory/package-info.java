/** Turns a model's syntax into parameter tables, and fits and assesses them. */
@NullMarked
package org.truefactor.internal.confirmatory;

import org.jspecify.annotations.NullMarked;
