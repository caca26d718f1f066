package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.LatentDiscreteAnalysis;

public class LatentDiscreteAnalysisTest extends AbstractFilterTest {
    public LatentDiscreteAnalysisTest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new LatentDiscreteAnalysis();
    }
}
