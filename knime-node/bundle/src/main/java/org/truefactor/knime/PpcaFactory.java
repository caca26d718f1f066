package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Probabilistic PCA Learner. */
public final class PpcaFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.PPCA;
    }
}
