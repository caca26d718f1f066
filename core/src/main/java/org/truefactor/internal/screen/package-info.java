/** The screen stage: decides what in a table is analysed, and how it is coded. */
@NullMarked
package org.truefactor.internal.screen;

import org.jspecify.annotations.NullMarked;
