package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.RobustPCA;

public class RobustPCATest extends AbstractFilterTest {
    public RobustPCATest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new RobustPCA();
    }
}
