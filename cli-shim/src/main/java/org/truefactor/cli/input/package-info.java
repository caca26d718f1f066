/** Reads users' files as tables, matrices and loadings, and says what it skipped or assumed. */
@NullMarked
package org.truefactor.cli.input;

import org.jspecify.annotations.NullMarked;
