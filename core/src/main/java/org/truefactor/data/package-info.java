/** Tables, their moments, and the checked data that every fit starts from. */
@NullMarked
package org.truefactor.data;

import org.jspecify.annotations.NullMarked;
