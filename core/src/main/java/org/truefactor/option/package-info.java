/** The one declaration of each option, and the values chosen. */
@NullMarked
package org.truefactor.option;

import org.jspecify.annotations.NullMarked;
