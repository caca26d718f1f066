package org.truefactor.knime;

import org.truefactor.knime.adapter.Learner;

/** The node Confirmatory Factor Analysis Learner. */
public final class ConfirmatoryFactory extends LearnerFactory {
    @Override
    Learner learner() {
        return Learner.CONFIRMATORY;
    }
}
