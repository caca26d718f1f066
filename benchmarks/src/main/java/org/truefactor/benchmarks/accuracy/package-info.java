/** Studies of accuracy, whose figures the manual gives. */
@NullMarked
package org.truefactor.benchmarks.accuracy;

import org.jspecify.annotations.NullMarked;
