package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Density Classifier Learner. */
public final class ClassifierFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.CLASSIFIER;
    }
}
