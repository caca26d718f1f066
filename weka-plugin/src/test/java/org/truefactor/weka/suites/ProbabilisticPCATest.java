package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ProbabilisticPCA;

public class ProbabilisticPCATest extends AbstractFilterTest {
    public ProbabilisticPCATest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new ProbabilisticPCA();
    }
}
