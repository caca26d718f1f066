package org.truefactor.weka.suites;

import java.util.ArrayList;
import java.util.Arrays;
import weka.classifiers.AbstractClassifierTest;
import weka.classifiers.Classifier;
import weka.classifiers.bayes.ClassDensity;
import weka.classifiers.evaluation.NominalPrediction;
import weka.classifiers.evaluation.Prediction;
import weka.core.Attribute;
import weka.core.Instances;
import weka.core.Utils;

public class ClassDensityTest extends AbstractClassifierTest {
    public ClassDensityTest(String name) {
        super(name);
    }

    @Override
    public Classifier getClassifier() {
        return new ClassDensity();
    }

    /** The reference output is rounded, as the last digits differ between processors. */
    @Override
    protected ArrayList<Prediction> useClassifier(Instances data) throws Exception {
        ArrayList<Prediction> predictions = super.useClassifier(data);
        predictions.replaceAll(prediction -> new NominalPrediction(
                prediction.actual(),
                Arrays.stream(((NominalPrediction) prediction).distribution())
                        .map(p -> Utils.roundDouble(p, 4))
                        .toArray()));
        return predictions;
    }

    /** The suite skips whatever it finds that a scheme cannot do. */
    public void testTheSuiteHasSomethingToCheck() {
        assertTrue(m_NumericPredictors[Attribute.NOMINAL]);
        assertTrue(m_handleMissingPredictors[Attribute.NOMINAL]);
        assertTrue(m_handleMissingClass[Attribute.NOMINAL]);
    }
}
