/** Times the product beside its peers. Not shipped. */
@NullMarked
package org.truefactor.benchmarks;

import org.jspecify.annotations.NullMarked;
