/** Words typed results as reports and charts. Nothing here or below estimates anything. */
@NullMarked
package org.truefactor.internal.describe;

import org.jspecify.annotations.NullMarked;
