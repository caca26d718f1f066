package weka.classifiers.bayes;

import org.jspecify.annotations.NullMarked;
import org.truefactor.weka.SharedProperties;

/** Shows {@link SharedProperties} in the editor. */
@NullMarked
public final class ClassDensityBeanInfo extends SharedProperties.Info {}
