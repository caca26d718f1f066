/** What the reports of all models need: the order of loadings, and the scores of a sample of rows. */
@NullMarked
package org.truefactor.internal.result;

import org.jspecify.annotations.NullMarked;
