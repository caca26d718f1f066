/** Writes rows as CSV: scores beside the input's own cells, and samples. */
@NullMarked
package org.truefactor.cli.output;

import org.jspecify.annotations.NullMarked;
