package org.truefactor.weka.suites;

import weka.core.Instances;
import weka.core.converters.ConverterUtils.DataSource;
import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ConfirmatoryFactorAnalysis;

/** The suite's own data has too few numeric attributes for a model. */
public class ConfirmatoryFactorAnalysisTest extends AbstractFilterTest {
    public ConfirmatoryFactorAnalysisTest(String name) {
        super(name);
    }

    @Override
    protected void setUp() throws Exception {
        super.setUp();
        m_Instances = getFilteredClassifierData();
        m_Instances.setClassIndex(-1);
    }

    @Override
    protected Instances getFilteredClassifierData() throws Exception {
        Instances data = new Instances(DataSource.read("src/package/sample_data/holzinger.arff"), 140, 30);
        data.setClassIndex(9);
        return data;
    }

    @Override
    public Filter getFilter() {
        ConfirmatoryFactorAnalysis filter = new ConfirmatoryFactorAnalysis();
        filter.setModel("verbal =~ x4 + x5 + x6");
        return filter;
    }
}
