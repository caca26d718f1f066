package org.truefactor.weka.suites;

import weka.datagenerators.AbstractDataGeneratorTest;
import weka.datagenerators.DataGenerator;
import weka.datagenerators.clusterers.SampleSavedModel;

public class SampleSavedModelTest extends AbstractDataGeneratorTest {
    public SampleSavedModelTest(String name) {
        super(name);
    }

    @Override
    public DataGenerator getGenerator() {
        return new SampleSavedModel();
    }
}
