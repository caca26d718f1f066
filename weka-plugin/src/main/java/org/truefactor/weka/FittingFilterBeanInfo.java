package org.truefactor.weka;

/** Shows {@link SharedProperties} in the editor. */
public final class FittingFilterBeanInfo extends SharedProperties.Info {}
