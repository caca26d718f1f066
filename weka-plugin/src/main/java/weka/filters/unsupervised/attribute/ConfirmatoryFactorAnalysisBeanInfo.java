package weka.filters.unsupervised.attribute;

import org.jspecify.annotations.NullMarked;
import org.truefactor.weka.InterfaceBeanInfo;

@NullMarked
public final class ConfirmatoryFactorAnalysisBeanInfo extends InterfaceBeanInfo {}
