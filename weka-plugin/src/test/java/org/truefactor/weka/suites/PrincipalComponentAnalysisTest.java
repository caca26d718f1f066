package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;

public class PrincipalComponentAnalysisTest extends AbstractFilterTest {
    public PrincipalComponentAnalysisTest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new PrincipalComponentAnalysis();
    }
}
