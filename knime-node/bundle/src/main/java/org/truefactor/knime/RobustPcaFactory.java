package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Robust PCA Learner. */
public final class RobustPcaFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.ROBUST;
    }
}
