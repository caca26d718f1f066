package org.truefactor.weka.suites;

import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ReplaceMissingWithModel;

public class ReplaceMissingWithModelTest extends AbstractFilterTest {
    public ReplaceMissingWithModelTest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        return new ReplaceMissingWithModel();
    }
}
