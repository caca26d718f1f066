/** The assess stage: how well a solution fits, and how far it can be trusted. */
@NullMarked
package org.truefactor.internal.assess;

import org.jspecify.annotations.NullMarked;
