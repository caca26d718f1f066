/** The bridge between Weka's instances and core's tables, and the bases of the Weka schemes. */
@NullMarked
package org.truefactor.weka;

import org.jspecify.annotations.NullMarked;
