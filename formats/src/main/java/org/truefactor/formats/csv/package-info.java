/** Delimited text: its separator, header, footer and decimal mark; matrices; and rows written back with scores. */
@NullMarked
package org.truefactor.formats.csv;

import org.jspecify.annotations.NullMarked;
