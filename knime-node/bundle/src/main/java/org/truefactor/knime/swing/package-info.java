/** The Swing parts of the dialogs and views that need no KNIME type. */
@NullMarked
package org.truefactor.knime.swing;

import org.jspecify.annotations.NullMarked;
