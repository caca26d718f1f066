/** What the nodes do, in terms that need no KNIME type, so that it runs in the tests. */
@NullMarked
package org.truefactor.knime.plain;

import org.jspecify.annotations.NullMarked;
