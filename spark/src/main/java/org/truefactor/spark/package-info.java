/** Factor analysis, PCA and probabilistic PCA as Spark ML stages. Core does the sums; Spark only carries them. */
@NullMarked
package org.truefactor.spark;

import org.jspecify.annotations.NullMarked;
