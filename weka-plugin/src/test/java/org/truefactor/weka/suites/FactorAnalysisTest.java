package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.FactorAnalysis;

public class FactorAnalysisTest extends AbstractFilterTest {
    public FactorAnalysisTest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new FactorAnalysis();
    }
}
