/** Estimators, and the reports and charts that describe their results. */
@NullMarked
package org.truefactor.result;

import org.jspecify.annotations.NullMarked;
