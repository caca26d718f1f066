package org.truefactor.weka.suites;

import weka.attributeSelection.ASEvaluation;
import weka.attributeSelection.ASSearch;
import weka.attributeSelection.AbstractEvaluatorTest;
import weka.attributeSelection.LatentDimensions;
import weka.attributeSelection.Ranker;
import weka.core.Attribute;
import weka.core.Instances;

public class LatentDimensionsTest extends AbstractEvaluatorTest {
    public LatentDimensionsTest(String name) {
        super(name);
    }

    @Override
    public ASSearch getSearch() {
        return new Ranker();
    }

    @Override
    public ASEvaluation getEvaluator() {
        return new LatentDimensions();
    }

    /** The reference output holds the ranking, and not the wording of the report. */
    @Override
    protected String useScheme(Instances data) throws Exception {
        String output = super.useScheme(data);
        return output.substring(output.indexOf("Ranked attributes"));
    }

    /** The suite skips whatever it finds that a scheme cannot do. */
    public void testTheSuiteHasSomethingToCheck() {
        assertTrue(m_NumericPredictors[Attribute.NOMINAL]);
        assertTrue(m_handleMissingPredictors[Attribute.NOMINAL]);
    }
}
