package weka.clusterers;

import org.jspecify.annotations.NullMarked;
import org.truefactor.weka.InterfaceBeanInfo;

@NullMarked
public final class LatentMixtureBeanInfo extends InterfaceBeanInfo {}
