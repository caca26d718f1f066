/** Opens a file of any format that is read. Readers keep only a file's syntax: what its columns mean is core's matter. */
@NullMarked
package org.truefactor.formats;

import org.jspecify.annotations.NullMarked;
