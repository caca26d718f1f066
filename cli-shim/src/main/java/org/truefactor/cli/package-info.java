/** The command line: turns arguments into calls on core, and results into text and files. */
@NullMarked
package org.truefactor.cli;

import org.jspecify.annotations.NullMarked;
