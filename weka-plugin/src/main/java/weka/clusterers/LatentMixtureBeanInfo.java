package weka.clusterers;

import org.jspecify.annotations.NullMarked;
import org.truefactor.weka.SharedProperties;

/** Shows {@link SharedProperties} in the editor. */
@NullMarked
public final class LatentMixtureBeanInfo extends SharedProperties.Info {}
