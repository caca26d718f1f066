package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node PCA Learner. */
public final class PcaFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.PCA;
    }
}
