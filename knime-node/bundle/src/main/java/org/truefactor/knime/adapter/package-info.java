/** What the nodes do, in core's types. It needs no class of KNIME's, so the tests can run it. */
@NullMarked
package org.truefactor.knime.adapter;

import org.jspecify.annotations.NullMarked;
