/** Excel workbooks, a sheet of which is copied to delimited text. */
@NullMarked
package org.truefactor.formats.xlsx;

import org.jspecify.annotations.NullMarked;
