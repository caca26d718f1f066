package org.truefactor.weka.suites;

import java.io.File;
import org.truefactor.report.ModelFile;
import weka.core.Instances;
import weka.filters.AbstractFilterTest;
import weka.filters.Filter;
import weka.filters.unsupervised.attribute.ApplySavedModel;
import weka.filters.unsupervised.attribute.PrincipalComponentAnalysis;

public class ApplySavedModelTest extends AbstractFilterTest {
    private static final File MODEL = new File("target/suite-model.json");

    public ApplySavedModelTest(String name) {
        super(name);
    }

    @Override
    public Filter getFilter() {
        ApplySavedModel filter = new ApplySavedModel();
        filter.setModel(MODEL);
        return filter;
    }

    @Override
    protected void setUp() throws Exception {
        super.setUp();
        saveModelOf(m_Instances);
    }

    @Override
    protected Instances getFilteredClassifierData() throws Exception {
        return saveModelOf(super.getFilteredClassifierData());
    }

    private static Instances saveModelOf(Instances data) {
        ModelFile.save(new PrincipalComponentAnalysis().analyse(data).model(), MODEL.toPath());
        return data;
    }
}
