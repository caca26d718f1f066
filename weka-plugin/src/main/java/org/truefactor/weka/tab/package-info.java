/** The Explorer's "Factor analysis" tab, which is also a perspective of the Workbench. */
@NullMarked
package org.truefactor.weka.tab;

import org.jspecify.annotations.NullMarked;
