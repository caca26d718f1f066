/** The retain stage: how many factors or components to keep. */
@NullMarked
package org.truefactor.internal.retain;

import org.jspecify.annotations.NullMarked;
