/** SPSS system files, as the PSPP developers' guide describes them. */
@NullMarked
package org.truefactor.formats.sav;

import org.jspecify.annotations.NullMarked;
