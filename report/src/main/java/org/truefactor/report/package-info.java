/** Renders a result as text, JSON, HTML or Swing, and reads and writes the model file. */
@NullMarked
package org.truefactor.report;

import org.jspecify.annotations.NullMarked;
