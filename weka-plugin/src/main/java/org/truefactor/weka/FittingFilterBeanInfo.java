package org.truefactor.weka;

public final class FittingFilterBeanInfo extends InterfaceBeanInfo {}
