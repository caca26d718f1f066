package weka.classifiers.bayes;

import org.jspecify.annotations.NullMarked;
import org.truefactor.weka.InterfaceBeanInfo;

@NullMarked
public final class ClassDensityBeanInfo extends InterfaceBeanInfo {}
